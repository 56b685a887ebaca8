import { Trash2 } from "lucide-react";
import { costText } from "@/features/runs/cost";
import { StatusBadge } from "@/features/runs/StatusBadge";
import { useFormat, useStrings, vocabulary } from "@/i18n";
import { type Column, IconButton, Muted, Table } from "@/ui";
import type { Filters, Summary } from "./filters";
import styles from "./History.module.css";
import { text } from "./strings";

interface RunTableProps {
  runs: Summary[];
  sort: Filters["sort"];
  onSort: (sort: Filters["sort"]) => void;
  opened: string | null;
  onOpen: (id: string) => void;
  onDelete: (run: Summary) => void;
}

export function RunTable({ runs, sort, onSort, opened, onOpen, onDelete }: RunTableProps) {
  const t = useStrings(text);
  const v = useStrings(vocabulary);
  const format = useFormat();
  const question = (run: Summary) => (
    <>
      <button type="button" className={styles.question} onClick={() => onOpen(run.id)}>
        <span>{run.question}</span>
      </button>
      <Muted small>
        {v.mode[run.mode]} · {format.dateTime(run.created_at)}
        {!isTitledBy(run) && ` · ${run.conversation_title}`}
      </Muted>
    </>
  );
  const columns: Column<Summary>[] = [
    { key: "question", header: t.question, cell: question },
    { key: "status", header: t.status, cell: (run) => <StatusBadge status={run.status} /> },
    {
      key: "score",
      header: t.index,
      numeric: true,
      optional: true,
      cell: (run) => run.score ?? "–",
      sortBy: (run) => run.score,
    },
    {
      key: "cost",
      header: t.cost,
      numeric: true,
      optional: true,
      cell: (run) => costText(run, format),
      sortBy: (run) => (run.cost_usd === null ? null : Number(run.cost_usd)),
    },
    {
      key: "actions",
      header: t.actions,
      hideHeader: true,
      numeric: true,
      cell: (run) => <IconButton icon={Trash2} size="small" label={t.remove} onClick={() => onDelete(run)} />,
    },
  ];
  return (
    <Table
      label={t.title}
      columns={columns}
      rows={runs}
      rowKey={(run) => run.id}
      selectedKey={opened}
      paged
      sorting={[
        sort && { key: sort.replace("-", ""), descending: sort.startsWith("-") },
        // A third click goes back to the newest first.
        ({ key, descending }) =>
          onSort(sort === `-${key}` ? undefined : ((descending ? `-${key}` : key) as typeof sort)),
      ]}
    />
  );
}

/** Otherwise the title is shown, since a search may have found the run by it. */
function isTitledBy({ question, conversation_title: title }: Summary): boolean {
  return question.replace(/\s+/g, " ").startsWith(title.replace(/…$/, ""));
}
