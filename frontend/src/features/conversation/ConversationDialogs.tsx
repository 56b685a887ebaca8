import { useState } from "react";
import { useMatch, useNavigate } from "react-router";
import type { Schemas } from "@/api";
import { WithDocuments } from "@/features/documents/WithDocuments";
import { common, useStrings } from "@/i18n";
import { ConfirmDialog, Dialog, DialogButtons, ErrorMessage, Form, Quote, TextField } from "@/ui";
import { useDeleteConversation, useRename } from "./queries";
import { text } from "./strings";

const MAX_TITLE_CHARACTERS = 200;

interface Props {
  conversation: Schemas["ConversationSummary"];
  onClose: () => void;
}

export function RenameDialog({ conversation, onClose }: Props) {
  const t = useStrings(text);
  const [title, setTitle] = useState(conversation.title);
  const rename = useRename(conversation.id, onClose);
  return (
    <Dialog size="small" title={t.renameTitle} onClose={onClose}>
      <Form onSubmit={() => rename.mutate(title)}>
        <TextField
          required
          label={t.title}
          maxLength={MAX_TITLE_CHARACTERS}
          value={title}
          onChange={setTitle}
        />
        <ErrorMessage error={rename.error} />
        <DialogButtons busy={rename.isPending} onCancel={onClose} />
      </Form>
    </Dialog>
  );
}

export function DeleteDialog({ conversation, onClose }: Props) {
  const t = useStrings(text);
  const navigate = useNavigate();
  const onScreen = useMatch(`/c/${conversation.id}`);
  const [withDocuments, setWithDocuments] = useState(false);
  const deletion = useDeleteConversation(conversation.id, () => onScreen && navigate("/"));
  return (
    <ConfirmDialog
      danger
      title={t.confirm}
      confirmLabel={useStrings(common).delete}
      busy={deletion.isPending}
      error={deletion.error}
      onConfirm={() => deletion.mutate({ with_documents: withDocuments })}
      onClose={onClose}
    >
      <Quote>{conversation.title}</Quote>
      <p>{t.consequence}</p>
      <WithDocuments checked={withDocuments} onChange={setWithDocuments} />
    </ConfirmDialog>
  );
}
