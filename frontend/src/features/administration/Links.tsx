import { useState } from "react";
import type { Schemas } from "@/api";
import { EmailField, NameField } from "@/features/sign-in/Fields";
import { faultAt, Secret, unplaced } from "@/forms";
import { useFormat, useStrings } from "@/i18n";
import { Button, ConfirmDialog, Dialog, DialogButtons, ErrorMessage, Form, Row, Stack } from "@/ui";
import { invite, issueLink, type Person, useAction } from "./queries";
import { text } from "./strings";

export function Invitation({ onClose }: { onClose: () => void }) {
  const t = useStrings(text);
  const [email, setEmail] = useState("");
  const [name, setName] = useState("");
  const { mutate, data, error, isPending } = useAction(() => invite({ email, name }));
  if (data) return <Issued link={data.link} email={email} onClose={onClose} />;
  return (
    <Dialog size="small" title={t.inviteTitle} description={t.inviteLead} onClose={onClose}>
      <Form onSubmit={mutate}>
        <EmailField
          fresh
          autoComplete="off"
          value={email}
          error={faultAt(error, "email")}
          onChange={setEmail}
        />
        <NameField autoComplete="off" value={name} onChange={setName} />
        <ErrorMessage error={unplaced(error, "email")} />
        <DialogButtons submitLabel={t.createLink} busy={isPending} onCancel={onClose} />
      </Form>
    </Dialog>
  );
}

export function ResetLink({ person: { id, email }, onClose }: { person: Person; onClose: () => void }) {
  const t = useStrings(text);
  const { mutate, data, error, isPending } = useAction(() => issueLink(id));
  if (data) return <Issued link={data} email={email} onClose={onClose} />;
  return (
    <ConfirmDialog
      title={t.reset}
      confirmLabel={t.createLink}
      busy={isPending}
      error={error}
      onConfirm={() => mutate()}
      onClose={onClose}
    >
      <p>{t.resetLead(email)}</p>
    </ConfirmDialog>
  );
}

function Issued({
  link,
  email,
  onClose,
}: {
  link: Schemas["IssuedLink"];
  email: string;
  onClose: () => void;
}) {
  const t = useStrings(text);
  const format = useFormat();
  return (
    <Dialog
      title={t.link}
      description={t.linkLead(email, format.dateTime(link.expires_at))}
      onClose={onClose}
    >
      <Stack>
        <Secret label={t.link} value={link.url} />
        <Row justify="end">
          <Button onClick={onClose}>{t.done}</Button>
        </Row>
      </Stack>
    </Dialog>
  );
}
