import { FileCheck, FileUp, Paperclip } from "lucide-react";
import { useNavigate } from "react-router";
import { forThisVisit } from "@/app";
import { DocumentChip, UploadChip, useAttached } from "@/features/composer/Attachments";
import type { Draft } from "@/features/composer/draft";
import { DropZone } from "@/features/composer/DropZone";
import { useEstimate } from "@/features/composer/queries";
import { useUploads } from "@/features/composer/useUploads";
import { Home } from "@/features/conversation/Home";
import { addToConversation } from "@/features/conversation/queries";
import { LibraryChip, LibraryPicker } from "@/features/libraries/Choice";
import { useStartRun } from "@/features/runs/queries";
import { MAX_TEXT_CHARACTERS } from "@/features/signing/queries";
import { useFormat, useStrings, vocabulary } from "@/i18n";
import { useDocumentTitle } from "@/lib/hooks";
import { oneOf, remembered, useRemembered } from "@/lib/remembered";
import {
  Button,
  Callout,
  Card,
  ErrorMessage,
  FileButton,
  Form,
  Muted,
  optionsOf,
  RadioList,
  Row,
  Stack,
  TextArea,
} from "@/ui";
import { text } from "./strings";

const reach = remembered<"auto" | "never">("check.reach", "auto", oneOf(["auto", "never"]));

export default function CheckPage() {
  const t = useStrings(text);
  const format = useFormat();
  const estimate = useEstimate();
  const navigate = useNavigate();
  const [pasted, setPasted] = useRemembered(forThisVisit("check.text", ""));
  const [grounding, setGrounding] = useRemembered(reach);
  const [libraries, setLibraries] = useRemembered(forThisVisit<string[]>("check.libraries", []));
  const [own, sources] = [useFiles("check.file"), useFiles("check.sources")];
  const start = useStartRun((run) => {
    addToConversation(run);
    // A file takes the place of the pasted text, which was then not sent.
    if (own.empty) setPasted("");
    own.clear();
    sources.clear();
    void navigate(`/c/${run.conversation_id}`);
  });
  useDocumentTitle(useStrings(vocabulary).mode.check);

  const fileId = own.attached[0]?.id;
  const tooLong = own.empty && pasted.length > MAX_TEXT_CHARACTERS;
  const ready = own.settled && sources.settled && !tooLong && (!own.empty || pasted.trim() !== "");
  const launch = () =>
    start.mutate({
      mode: "check",
      ...(fileId ? { draft_document_id: fileId } : { draft: pasted }),
      document_ids: sources.attached.map(({ id }) => id),
      library_ids: libraries,
      grounding,
    });
  /** The first file is the text, unless there is one already. The others support it. */
  const take = (files: File[]) => {
    const first = own.empty && pasted.trim() === "" ? 1 : 0;
    own.add(files.slice(0, first));
    sources.add(files.slice(first));
  };
  return (
    <Home promise={t.promise}>
      <Card>
        <Form onSubmit={() => ready && launch()}>
          <Stack>
            {own.empty ? (
              <TextArea
                hideLabel
                label={t.draft}
                placeholder={t.invitation}
                rows={7}
                value={pasted}
                error={tooLong ? t.tooLong(format.number(MAX_TEXT_CHARACTERS)) : undefined}
                onChange={setPasted}
              />
            ) : (
              <FileList label={t.draft} files={own} />
            )}
            <FileList label={t.attached} files={sources} />
            <Row>
              {own.empty && (
                <FileButton size="small" icon={FileUp} accept={own.accept} onFiles={own.add}>
                  {t.file}
                </FileButton>
              )}
              <FileButton multiple size="small" icon={Paperclip} accept={own.accept} onFiles={sources.add}>
                {t.sources}
              </FileButton>
              <LibraryPicker label={t.libraries} value={libraries} onChange={setLibraries} />
              {libraries.map((id) => (
                <LibraryChip
                  key={id}
                  id={id}
                  onRemove={() => setLibraries(libraries.filter((kept) => kept !== id))}
                />
              ))}
            </Row>
            <Stack gap={2}>
              <RadioList
                label={t.reach}
                value={grounding}
                options={optionsOf(t.reaches)}
                onChange={setGrounding}
              />
              <Muted small role="status">
                {t.leaves[grounding]}
              </Muted>
            </Stack>
            <ErrorMessage error={start.error} />
            <Row justify="end" gap={3}>
              <Muted small>{estimate("check")}</Muted>
              <Button
                type="submit"
                variant="primary"
                icon={FileCheck}
                disabled={!ready}
                busy={start.isPending}
              >
                {t.launch}
              </Button>
            </Row>
          </Stack>
        </Form>
      </Card>
      <DropZone onFiles={take} />
    </Home>
  );
}

function useFiles(name: string) {
  const stored = forThisVisit<Pick<Draft, "documents">>(name, { documents: [] });
  const [{ documents }] = useRemembered(stored);
  const sending = useUploads(stored);
  const attached = useAttached(documents);
  return {
    ...sending,
    attached,
    empty: attached.length + sending.uploads.length === 0,
    settled: sending.uploads.length === 0 && attached.every(({ refusal }) => !refusal),
    detach: (id: string) => stored.set({ documents: documents.filter((each) => each.id !== id) }),
    clear: () => stored.set({ documents: [] }),
  };
}

function FileList({ label, files }: { label: string; files: ReturnType<typeof useFiles> }) {
  if (files.empty) return null;
  const refused = [...files.attached, ...files.uploads].filter(({ refusal }) => refusal);
  return (
    <Stack gap={1} role="group" aria-label={label}>
      <Muted small>{label}</Muted>
      <Row gap={1}>
        {files.attached.map((document) => (
          <DocumentChip key={document.id} document={document} onRemove={() => files.detach(document.id)} />
        ))}
        {files.uploads.map((upload, position) => (
          <UploadChip key={position} upload={upload} onRemove={() => files.remove(upload)} />
        ))}
      </Row>
      {refused.map(({ name, refusal }, position) => (
        <Callout key={position} tone="danger" role="alert" title={name}>
          {refusal}
        </Callout>
      ))}
    </Stack>
  );
}
