import { useState } from "react";
import { Secret } from "@/forms";
import { useStrings } from "@/i18n";
import {
  Button,
  CodeBlock,
  Dialog,
  DialogButtons,
  ErrorMessage,
  Form,
  Muted,
  Row,
  Stack,
  TextField,
} from "@/ui";
import { text } from "./keyStrings";
import { useCreateKey } from "./queries";

const MAX_NAME_CHARACTERS = 120;

export function NewKey({ onClose }: { onClose: () => void }) {
  const t = useStrings(text);
  const [name, setName] = useState("");
  const { mutate, data: made, error, isPending } = useCreateKey();
  if (made) {
    return (
      <Dialog title={t.ready} description={t.once} onClose={onClose}>
        <Stack>
          <Secret label={t.key} value={made.key} />
          <Stack gap={1}>
            <Muted small>{t.example}</Muted>
            <CodeBlock label={t.example}>
              {`CONCLAVE_URL=${location.origin} \\\nCONCLAVE_API_KEY=${made.key} \\\nconclave ask "${t.question}"`}
            </CodeBlock>
          </Stack>
          <Row justify="end">
            <Button onClick={onClose}>{t.done}</Button>
          </Row>
        </Stack>
      </Dialog>
    );
  }
  return (
    <Dialog size="small" title={t.create} onClose={onClose}>
      <Form onSubmit={() => mutate(name)}>
        <TextField
          required
          label={t.name}
          hint={t.nameHint}
          maxLength={MAX_NAME_CHARACTERS}
          value={name}
          onChange={setName}
        />
        <ErrorMessage error={error} />
        <DialogButtons submitLabel={t.create} busy={isPending} onCancel={onClose} />
      </Form>
    </Dialog>
  );
}
