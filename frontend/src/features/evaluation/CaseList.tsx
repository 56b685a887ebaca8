import { Eye, Pencil, Plus, Trash2, Upload } from "lucide-react";
import { useState } from "react";
import { common, strings, useStrings } from "@/i18n";
import { Badge, Button, type Column, ConfirmDialog, Dialog, ErrorMessage, FileButton } from "@/ui";
import { IconButton, Loaded, Row, Section, Table, toast } from "@/ui";
import { CaseForm } from "./CaseForm";
import { CaseText } from "./CaseText";
import styles from "./Evaluation.module.css";
import { usePatternName } from "./Marks";
import { type StoredCase, useCases, useDeleteCase, useImportCase } from "./queries";
import { PATTERNS, terms } from "./terms";

const text = strings({
  en: {
    title: "Cases",
    origin: "The built-in cases are model-written and model-labelled. Yours join every later campaign.",
    addCase: "Add a case",
    importCase: "Import a YAML file",
    imported: (name: string) => `${name} added`,
    own: "Yours",
    actions: "Actions",
    view: "View",
    confirm: (name: string) => `Delete ${name}?`,
    kept: "Past campaigns keep this case and its results.",
  },
  fr: {
    title: "Cas",
    origin:
      "Les cas fournis ont été écrits et étiquetés par un modèle. Les vôtres entrent dans les campagnes suivantes.",
    addCase: "Ajouter un cas",
    importCase: "Importer un fichier YAML",
    imported: (name) => `${name} ajouté`,
    own: "À vous",
    actions: "Actions",
    view: "Voir",
    confirm: (name) => `Supprimer ${name} ?`,
    kept: "Les campagnes passées gardent ce cas et ses résultats.",
  },
});

type Opened = { action: "add" } | { action: "view" | "edit" | "delete"; stored: StoredCase };

export function CaseList() {
  const t = { ...useStrings(common), ...useStrings(terms), ...useStrings(text) };
  const patternName = usePatternName();
  const [opened, setOpened] = useState<Opened>();
  const importCase = useImportCase();
  const close = () => setOpened(undefined);
  const button = (action: "view" | "edit" | "delete", icon: typeof Eye, stored: StoredCase) => (
    <IconButton
      size="small"
      icon={icon}
      label={`${t[action]} ${stored.name}`}
      onClick={() => setOpened({ action, stored })}
    />
  );
  const columns: Column<StoredCase>[] = [
    {
      key: "name",
      header: t.case,
      cell: (row) => (
        <>
          <Row>
            {row.name}
            {!row.built_in && <Badge tone="accent">{t.own}</Badge>}
          </Row>
          <p className={styles.question} lang={row.case.language}>
            {row.case.question}
          </p>
        </>
      ),
      sortBy: ({ name }) => name,
    },
    {
      key: "pattern",
      header: t.pattern,
      cell: (row) => patternName(row.case.pattern),
      sortBy: (row) => PATTERNS.indexOf(row.case.pattern),
      optional: true,
    },
    {
      key: "domain",
      header: t.domain,
      cell: (row) => t.domains[row.case.domain],
      sortBy: (row) => t.domains[row.case.domain],
      optional: true,
    },
    {
      key: "actions",
      header: t.actions,
      hideHeader: true,
      cell: (row) => (
        <Row justify="end" gap={1} className={styles.actions}>
          {!row.built_in && button("edit", Pencil, row)}
          {!row.built_in && button("delete", Trash2, row)}
          {button("view", Eye, row)}
        </Row>
      ),
    },
  ];
  const send = ([file]: File[]) =>
    file && importCase.mutate(file, { onSuccess: ({ name }) => toast(t.imported(name)) });
  const actions = (
    <>
      <FileButton icon={Upload} accept=".yaml,.yml" busy={importCase.isPending} onFiles={send}>
        {t.importCase}
      </FileButton>
      <Button icon={Plus} onClick={() => setOpened({ action: "add" })}>
        {t.addCase}
      </Button>
    </>
  );
  return (
    <Section title={t.title} description={t.origin} actions={actions}>
      <ErrorMessage error={importCase.error} />
      <Loaded query={useCases()}>
        {(rows) => <Table label={t.title} columns={columns} rows={rows} rowKey={({ id }) => id} />}
      </Loaded>
      {opened?.action === "add" && <CaseForm title={t.addCase} onClose={close} />}
      {opened?.action === "edit" && (
        <CaseForm title={opened.stored.name} stored={opened.stored} onClose={close} />
      )}
      {opened?.action === "delete" && <Deletion stored={opened.stored} onClose={close} />}
      {opened?.action === "view" && (
        <Dialog size="large" title={opened.stored.name} onClose={close}>
          <CaseText content={opened.stored.case} />
        </Dialog>
      )}
    </Section>
  );
}

function Deletion({ stored, onClose }: { stored: StoredCase; onClose: () => void }) {
  const t = { ...useStrings(common), ...useStrings(text) };
  const deletion = useDeleteCase();
  return (
    <ConfirmDialog
      danger
      title={t.confirm(stored.name)}
      confirmLabel={t.delete}
      busy={deletion.isPending}
      error={deletion.error}
      onConfirm={() => deletion.mutate(stored.id, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p>{t.kept}</p>
    </ConfirmDialog>
  );
}
