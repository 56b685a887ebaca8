import { Trash2 } from "lucide-react";
import { useState } from "react";
import type { Schemas } from "@/api";
import { DocumentViewer } from "@/features/documents/DocumentViewer";
import { common, useFormat, useStrings } from "@/i18n";
import {
  Badge,
  Button,
  type Column,
  ConfirmDialog,
  Empty,
  IconButton,
  Loaded,
  Muted,
  Quote,
  Table,
} from "@/ui";
import styles from "./Libraries.module.css";
import { useChange } from "./queries";
import { text } from "./strings";

type Listed = Omit<Schemas["LibraryDocument"], "paths"> & { paths?: string[] };

interface Props {
  label: string;
  query: Parameters<typeof Loaded<Listed[]>>[0]["query"] & {
    hasNextPage: boolean;
    isFetchingNextPage: boolean;
    fetchNextPage: () => unknown;
  };
  /** Without it, the documents can only be read. */
  remove?: (id: string) => Promise<unknown>;
}

const TONES = { ready: "success", processing: "neutral", refused: "danger" } as const;

export function DocumentTable({ label, query, remove }: Props) {
  const t = useStrings(text);
  const format = useFormat();
  const [opened, setOpened] = useState<Listed>();
  const [doomed, setDoomed] = useState<Listed>();
  const columns: Column<Listed>[] = [
    { key: "name", header: t.name, cell: (row) => <Name document={row} onOpen={() => setOpened(row)} /> },
    {
      key: "status",
      header: t.status,
      cell: ({ status }) => <Badge tone={TONES[status]}>{t.statuses[status]}</Badge>,
    },
    {
      key: "size",
      header: t.size,
      numeric: true,
      optional: true,
      cell: (row) => format.bytes(row.size_bytes),
    },
    {
      key: "added",
      header: t.added,
      numeric: true,
      optional: true,
      cell: (row) => format.date(row.created_at),
    },
  ];
  const deleting: Column<Listed> = {
    key: "actions",
    header: t.actions,
    hideHeader: true,
    numeric: true,
    cell: (row) => (
      <IconButton icon={Trash2} size="small" label={t.deleteNamed(row.name)} onClick={() => setDoomed(row)} />
    ),
  };
  const shown = remove ? [...columns, deleting] : columns;
  return (
    <>
      <Loaded query={query}>
        {(rows) =>
          rows.length === 0 ? (
            <Empty title={t.noDocument} />
          ) : (
            <Table paged label={label} columns={shown} rows={rows} rowKey={({ id }) => id} />
          )
        }
      </Loaded>
      {query.hasNextPage && (
        <Button busy={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
          {t.more}
        </Button>
      )}
      {opened && <DocumentViewer document={opened} page={1} onClose={() => setOpened(undefined)} />}
      {doomed && remove && (
        <Deletion name={doomed.name} remove={() => remove(doomed.id)} onClose={() => setDoomed(undefined)} />
      )}
    </>
  );
}

function Name({ document, onOpen }: { document: Listed; onOpen: () => void }) {
  const t = useStrings(text);
  const { name, status, paths, page_count: pages, reason } = document;
  const details = [
    pages && t.pages(pages),
    ...(paths?.length === 0 ? [t.older] : (paths ?? []).filter((path) => path !== name)),
    reason,
  ];
  return (
    <>
      {status === "ready" ? (
        <button type="button" aria-haspopup="dialog" className={styles.name} onClick={onOpen}>
          {name}
        </button>
      ) : (
        <span className={styles.detail}>{name}</span>
      )}
      <Muted small className={styles.detail}>
        {details.filter(Boolean).join(" · ")}
      </Muted>
    </>
  );
}

function Deletion({
  name,
  remove,
  onClose,
}: {
  name: string;
  remove: () => Promise<unknown>;
  onClose: () => void;
}) {
  const t = useStrings(text);
  const deletion = useChange(remove, onClose);
  return (
    <ConfirmDialog
      danger
      title={t.deleteDocument}
      confirmLabel={useStrings(common).delete}
      busy={deletion.isPending}
      error={deletion.error}
      onConfirm={() => deletion.mutate()}
      onClose={onClose}
    >
      <Quote>{name}</Quote>
      <p>{t.documentGone}</p>
    </ConfirmDialog>
  );
}
