import { KeyRound, Plus } from "lucide-react";
import { useState } from "react";
import type { Schemas } from "@/api";
import { useFormat, useStrings } from "@/i18n";
import { Button, Card, type Column, ConfirmDialog, Empty, Loaded, Section, Table, toast } from "@/ui";
import { text } from "./keyStrings";
import { NewKey } from "./NewKey";
import { useKeys, useRevokeKey } from "./queries";

type Key = Schemas["ApiKey"];

export function ApiKeys() {
  const t = useStrings(text);
  const format = useFormat();
  const [creating, setCreating] = useState(false);
  const [doomed, setDoomed] = useState<Key>();
  const revoke = (key: Key) => (
    <Button size="small" aria-label={t.revokeKey(key.name)} onClick={() => setDoomed(key)}>
      {t.revoke}
    </Button>
  );
  const columns: Column<Key>[] = [
    { key: "name", header: t.name, cell: (key) => key.name },
    { key: "hint", header: t.key, cell: (key) => <code>…{key.hint}</code> },
    { key: "created", header: t.created, optional: true, cell: (key) => format.dateTime(key.created_at) },
    { key: "revoke", header: t.revoke, hideHeader: true, numeric: true, cell: revoke },
  ];
  const create = (
    <Button variant="primary" icon={Plus} onClick={() => setCreating(true)}>
      {t.create}
    </Button>
  );
  return (
    <Section title={t.title} description={t.lead} actions={create}>
      <Loaded query={useKeys()}>
        {(keys) =>
          keys.length > 0 ? (
            <Table label={t.title} columns={columns} rows={keys} rowKey={(key) => key.id} />
          ) : (
            <Card>
              <Empty icon={KeyRound} title={t.none}>
                {t.noneHint}
              </Empty>
            </Card>
          )
        }
      </Loaded>
      {creating && <NewKey onClose={() => setCreating(false)} />}
      {doomed && <Revocation doomed={doomed} onClose={() => setDoomed(undefined)} />}
    </Section>
  );
}

function Revocation({ doomed, onClose }: { doomed: Key; onClose: () => void }) {
  const t = useStrings(text);
  const { mutate, error, isPending } = useRevokeKey();
  const onSuccess = () => {
    toast(t.revoked);
    onClose();
  };
  return (
    <ConfirmDialog
      danger
      title={t.revokeTitle}
      confirmLabel={t.revoke}
      busy={isPending}
      error={error}
      onConfirm={() => mutate(doomed.id, { onSuccess })}
      onClose={onClose}
    >
      <p>{t.revokeWarning(doomed.name)}</p>
    </ConfirmDialog>
  );
}
