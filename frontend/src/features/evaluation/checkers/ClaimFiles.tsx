import { Trash2, Upload } from "lucide-react";
import { useState } from "react";
import { common, useStrings } from "@/i18n";
import { type Column, ConfirmDialog, ErrorMessage, FileButton, IconButton, Loaded } from "@/ui";
import { Section, Table, toast } from "@/ui";
import { type ClaimSet, useClaimSets, useDeleteClaims, useImportClaims } from "./queries";
import { text } from "./strings";

export function ClaimFiles() {
  const t = { ...useStrings(common), ...useStrings(text) };
  const [deleting, setDeleting] = useState<ClaimSet>();
  const importing = useImportClaims();
  const columns: Column<ClaimSet>[] = [
    { key: "name", header: t.file, cell: ({ name }) => t.setName(name) },
    { key: "claims", header: t.claims, numeric: true, cell: ({ claims }) => claims },
    {
      key: "actions",
      header: t.actions,
      hideHeader: true,
      cell: (row) =>
        !row.built_in && (
          <IconButton
            size="small"
            icon={Trash2}
            label={`${t.delete} ${row.name}`}
            onClick={() => setDeleting(row)}
          />
        ),
    },
  ];
  const send = ([file]: File[]) =>
    file && importing.mutate(file, { onSuccess: ({ name }) => toast(t.imported(name)) });
  const actions = (
    <FileButton icon={Upload} accept=".yaml,.yml,.jsonl" busy={importing.isPending} onFiles={send}>
      {t.importFile}
    </FileButton>
  );
  return (
    <Section title={t.files} description={t.origin} actions={actions}>
      <ErrorMessage error={importing.error} />
      <Loaded query={useClaimSets()}>
        {(rows) => <Table label={t.files} columns={columns} rows={rows} rowKey={({ id }) => id} />}
      </Loaded>
      {deleting && <Deletion set={deleting} onClose={() => setDeleting(undefined)} />}
    </Section>
  );
}

function Deletion({ set, onClose }: { set: ClaimSet; onClose: () => void }) {
  const t = { ...useStrings(common), ...useStrings(text) };
  const deletion = useDeleteClaims();
  return (
    <ConfirmDialog
      danger
      title={t.confirm(set.name)}
      confirmLabel={t.delete}
      busy={deletion.isPending}
      error={deletion.error}
      onConfirm={() => deletion.mutate(set.id, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p>{t.kept}</p>
    </ConfirmDialog>
  );
}
