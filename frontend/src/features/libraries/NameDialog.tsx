import { useState } from "react";
import { useStrings } from "@/i18n";
import { Dialog, DialogButtons, ErrorMessage, Form, TextField } from "@/ui";
import { type Library, useChange } from "./queries";
import { text } from "./strings";

const MAX_NAME_CHARACTERS = 120;

interface Props {
  title: string;
  initial?: string;
  save: (name: string) => Promise<Library>;
  onSaved: (library: Library) => void;
  onClose: () => void;
}

export function NameDialog({ title, initial = "", save, onSaved, onClose }: Props) {
  const t = useStrings(text);
  const [name, setName] = useState(initial);
  const saving = useChange(save, onSaved);
  return (
    <Dialog size="small" title={title} onClose={onClose}>
      <Form onSubmit={() => saving.mutate(name)}>
        <TextField required label={t.name} maxLength={MAX_NAME_CHARACTERS} value={name} onChange={setName} />
        <ErrorMessage error={saving.error} />
        <DialogButtons busy={saving.isPending} onCancel={onClose} />
      </Form>
    </Dialog>
  );
}
