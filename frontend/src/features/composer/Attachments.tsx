import { useQueries } from "@tanstack/react-query";
import { CircleAlert, FileText } from "lucide-react";
import type { ReactNode } from "react";
import type { Schemas } from "@/api";
import { documentQuery } from "@/features/documents/queries";
import { useStrings } from "@/i18n";
import { Chip, ProgressBar, Spinner, type Tone } from "@/ui";
import styles from "./Composer.module.css";
import type { Draft } from "./draft";
import { text } from "./strings";
import type { Upload } from "./useUploads";

export interface Attached {
  id: string;
  name: string;
  stored?: Schemas["Document"];
  refusal?: string;
}

export function useAttached(documents: Draft["documents"]): Attached[] {
  const queries = useQueries({ queries: documents.map(({ id }) => documentQuery(id)) });
  return documents.map((document, position) => {
    const { data: stored, error } = queries[position] ?? {};
    return { ...document, stored, refusal: stored ? (stored.reason ?? undefined) : error?.message };
  });
}

export function DocumentChip({
  document: { name, stored, refusal },
  onRemove,
}: {
  document: Attached;
  onRemove: () => void;
}) {
  const t = useStrings(text);
  if (refusal)
    return <FileChip name={name} tone="danger" icon={<CircleAlert aria-hidden />} onRemove={onRemove} />;
  if (stored?.status !== "ready")
    return <FileChip name={name} icon={<Spinner />} note={t.reading} onRemove={onRemove} />;
  const unread = stored.unread_pages.length;
  const note = [t.pages(stored.page_count ?? 0), unread > 0 && t.unread(unread)].filter(Boolean).join(", ");
  return (
    <FileChip
      name={name}
      tone={unread ? "warning" : "neutral"}
      icon={<FileText aria-hidden />}
      note={note}
      onRemove={onRemove}
    />
  );
}

export function UploadChip({
  upload: { name, progress, refusal },
  onRemove,
}: {
  upload: Upload;
  onRemove: () => void;
}) {
  const t = useStrings(text);
  if (refusal)
    return <FileChip name={name} tone="danger" icon={<CircleAlert aria-hidden />} onRemove={onRemove} />;
  const bar = (
    <div className={styles.upload}>
      <ProgressBar label={t.uploading(name)} value={progress} />
    </div>
  );
  return <FileChip name={name} icon={<FileText aria-hidden />} note={bar} onRemove={onRemove} />;
}

interface FileChipProps {
  name: string;
  tone?: Tone;
  icon: ReactNode;
  note?: ReactNode;
  onRemove: () => void;
}

function FileChip({ name, tone = "neutral", icon, note, onRemove }: FileChipProps) {
  return (
    <Chip name={name} onRemove={onRemove}>
      <div className={styles.file} data-tone={tone}>
        {icon}
        <span className={styles.fileName}>{name}</span>
        <div className={styles.fileNote} aria-live="polite">
          {note}
        </div>
      </div>
    </Chip>
  );
}
