import { FilePlus, FolderPlus } from "lucide-react";
import { DropZone } from "@/features/composer/DropZone";
import { useStrings } from "@/i18n";
import { Callout, FileButton, Muted, ProgressBar, Row, Stack } from "@/ui";
import type { Library } from "./queries";
import { text } from "./strings";
import { useFilling } from "./useFilling";

const FAILURES_SHOWN = 20;

export function Filling({ id }: { id: string }) {
  const t = useStrings(text);
  const { sending, add } = useFilling(id);
  const { total, done, added, replaced, unchanged, failures } = sending;
  return (
    <>
      <Row>
        <FileButton multiple icon={FilePlus} onFiles={add}>
          {t.addFiles}
        </FileButton>
        <FileButton folder icon={FolderPlus} onFiles={add}>
          {t.addFolder}
        </FileButton>
        <Muted small role="status">
          {total > 0 && done === total && t.sent(added, replaced, unchanged)}
        </Muted>
      </Row>
      {done < total && <Progress label={t.sending(Math.floor(done), total)} value={done / total} />}
      {failures.length > 0 && (
        <Callout tone="danger" role="alert" title={t.notSent(failures.length)}>
          {failures.slice(0, FAILURES_SHOWN).map(({ path, reason }, position) => (
            <p key={position}>
              <strong>{path}</strong> {reason}
            </p>
          ))}
        </Callout>
      )}
      <DropZone onFiles={add} />
    </>
  );
}

export function Reading({ library: { ready, processing, refused } }: { library: Library }) {
  const t = useStrings(text);
  if (processing === 0) return null;
  return <Progress label={t.reading(processing)} value={1 - processing / (ready + refused + processing)} />;
}

export function Progress({ label, value }: { label: string; value: number }) {
  return (
    <Stack gap={1}>
      <Muted small>{label}</Muted>
      <ProgressBar label={label} value={value} />
    </Stack>
  );
}
