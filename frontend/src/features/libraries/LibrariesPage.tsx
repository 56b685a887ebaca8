import { Library as LibraryIcon, Plus } from "lucide-react";
import { useState } from "react";
import { Link, useNavigate } from "react-router";
import { api, unwrap } from "@/api";
import { useFormat, useStrings } from "@/i18n";
import { Button, type Column, Empty, Loaded, Muted, Page, Section, Table } from "@/ui";
import { DocumentTable } from "./DocumentTable";
import styles from "./Libraries.module.css";
import { useLibraries } from "./list";
import { NameDialog } from "./NameDialog";
import { type Library, useOwnDocuments } from "./queries";
import { text } from "./strings";

const create = (name: string) => unwrap(api.POST("/api/v1/libraries", { body: { name } }));
const remove = (id: string) =>
  unwrap(api.DELETE("/api/v1/documents/{document_id}", { params: { path: { document_id: id } } }));

export default function LibrariesPage() {
  const t = useStrings(text);
  const navigate = useNavigate();
  const [creating, setCreating] = useState(false);
  const creation = (
    <Button variant="primary" icon={Plus} onClick={() => setCreating(true)}>
      {t.create}
    </Button>
  );
  return (
    <Page title={t.title}>
      <Section title={t.libraries} description={t.librariesLead} actions={creation}>
        <Loaded query={useLibraries()}>{(libraries) => <LibraryTable libraries={libraries} />}</Loaded>
      </Section>
      <Section title={t.attached} description={t.attachedLead}>
        <DocumentTable label={t.attached} query={useOwnDocuments()} remove={remove} />
      </Section>
      {creating && (
        <NameDialog
          title={t.create}
          save={create}
          onSaved={({ id }) => navigate(`/libraries/${id}`)}
          onClose={() => setCreating(false)}
        />
      )}
    </Page>
  );
}

function LibraryTable({ libraries }: { libraries: Library[] }) {
  const t = useStrings(text);
  const format = useFormat();
  if (libraries.length === 0)
    return (
      <Empty icon={LibraryIcon} title={t.none}>
        {t.noneHint}
      </Empty>
    );
  const name = (library: Library) => (
    <>
      <Link to={`/libraries/${library.id}`} className={styles.name}>
        {library.name}
      </Link>
      <Muted small className={styles.detail}>
        {[t.ready(library.ready), library.role !== "owner" && t.of(library.owner)]
          .filter(Boolean)
          .join(" · ")}
      </Muted>
    </>
  );
  const columns: Column<Library>[] = [
    { key: "name", header: t.name, cell: name },
    { key: "access", header: t.access, cell: ({ role }) => t.roles[role] },
    {
      key: "size",
      header: t.size,
      numeric: true,
      optional: true,
      cell: (row) => format.bytes(row.size_bytes),
    },
  ];
  return <Table label={t.libraries} columns={columns} rows={libraries} rowKey={({ id }) => id} />;
}
