import { Download, Trash2, Upload } from "lucide-react";
import { useState } from "react";
import { download, type Schemas } from "@/api";
import { useFormat, useStrings } from "@/i18n";
import {
  Button,
  Card,
  ConfirmDialog,
  ErrorMessage,
  Facts,
  FileButton,
  Loaded,
  Muted,
  Row,
  Section,
  Stack,
  toastError,
} from "@/ui";
import { PATH, useRemoveTemplate, useTemplate, useUploadTemplate } from "./queries";
import { text } from "./strings";

export function Template() {
  const t = useStrings(text);
  return (
    <>
      <Section title={t.title} description={t.lead}>
        <Loaded query={useTemplate()}>{({ template }) => <Current template={template} />}</Loaded>
      </Section>
      <Section title={t.preparing} description={t.format}>
        <Facts rows={t.placeholders} />
      </Section>
    </>
  );
}

function Current({ template }: Schemas["TemplateSetting"]) {
  const t = useStrings(text);
  const format = useFormat();
  const send = useUploadTemplate();
  const remove = useRemoveTemplate();
  const [removing, setRemoving] = useState(false);
  return (
    <Card>
      <Stack gap={3}>
        {template ? (
          <Row>
            <strong>{template.name}</strong>
            <Muted small>
              {format.bytes(template.size_bytes)} · {format.dateTime(template.uploaded_at)}
            </Muted>
          </Row>
        ) : (
          <Muted>{t.none}</Muted>
        )}
        <Row>
          <FileButton
            icon={Upload}
            accept=".docx,.dotx"
            busy={send.isPending}
            onFiles={([file]) => file && send.mutate(file)}
          >
            {template ? t.replace : t.upload}
          </FileButton>
          {template && (
            <>
              <Button
                variant="ghost"
                icon={Download}
                onClick={() => download(`${PATH}/file`).catch(toastError)}
              >
                {t.download}
              </Button>
              <Button variant="ghost" icon={Trash2} onClick={() => setRemoving(true)}>
                {t.remove}
              </Button>
            </>
          )}
        </Row>
        <ErrorMessage error={send.error} />
      </Stack>
      {removing && (
        <ConfirmDialog
          title={t.confirm}
          confirmLabel={t.remove}
          danger
          busy={remove.isPending}
          error={remove.error}
          onConfirm={() => remove.mutate(undefined, { onSuccess: () => setRemoving(false) })}
          onClose={() => setRemoving(false)}
        >
          {t.consequence}
        </ConfirmDialog>
      )}
    </Card>
  );
}
