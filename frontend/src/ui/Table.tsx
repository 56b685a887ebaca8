import clsx from "clsx";
import { ArrowDown, ArrowUp, ChevronsUpDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import { strings, useStrings } from "@/i18n";
import { Button } from "./Button";
import { type Sort, sorted, type SortValue } from "./sorting";
import styles from "./Table.module.css";

const ROWS_AT_ONCE = 100;

const text = strings({
  en: { more: (left: number) => `Show more (${left} left)` },
  fr: { more: (left) => `Afficher la suite (encore ${left})` },
});

export interface Column<Row> {
  key: string;
  header: string;
  cell: (row: Row) => ReactNode;
  /** Makes the column sortable. */
  sortBy?: (row: Row) => SortValue;
  numeric?: boolean;
  hideHeader?: boolean;
  /** Left out when the table is narrow. */
  optional?: boolean;
}

interface TableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: readonly Row[];
  rowKey: (row: Row) => string;
  selectedKey?: string | null;
  initialSort?: Sort;
  /** With it, such as "32rem", the rows scroll in their own panel under a fixed header. */
  maxHeight?: string;
  /** The rows come a page at a time already, so all are shown. */
  paged?: boolean;
  /** The rows come sorted, as one page cannot be sorted without the others. */
  sorting?: [Sort | undefined, (sort: Sort) => void];
}

export function Table<Row>({
  label,
  columns,
  rows,
  rowKey,
  selectedKey,
  initialSort,
  maxHeight,
  paged,
  sorting,
}: TableProps<Row>) {
  const t = useStrings(text);
  const ownSorting = useState(initialSort);
  const [sort, setSort] = sorting ?? ownSorting;
  const [shown, setShown] = useState(paged ? Infinity : ROWS_AT_ONCE);
  const sortBy = columns.find((column) => column.key === sort?.key)?.sortBy;
  const ordered = sort && sortBy && !sorting ? sorted(rows, sortBy, sort.descending) : rows;
  return (
    <div className={styles.frame} style={{ maxHeight }} role="group" aria-label={label} tabIndex={0}>
      <table className={styles.table} aria-label={label}>
        <thead>
          <tr>
            {columns.map((column) => (
              <Header key={column.key} column={column} sort={sort} onSort={setSort} />
            ))}
          </tr>
        </thead>
        <tbody>
          {ordered.slice(0, shown).map((row) => (
            <tr key={rowKey(row)} aria-current={rowKey(row) === selectedKey || undefined}>
              {columns.map((column) => (
                <td key={column.key} className={cellClass(column)}>
                  {column.cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > shown && (
        <Button variant="ghost" className={styles.more} onClick={() => setShown(shown + ROWS_AT_ONCE)}>
          {t.more(rows.length - shown)}
        </Button>
      )}
    </div>
  );
}

function cellClass({ numeric, optional }: { numeric?: boolean; optional?: boolean }): string {
  return clsx(numeric && styles.numeric, optional && styles.optional);
}

function Header<Row>({
  column,
  sort,
  onSort,
}: {
  column: Column<Row>;
  sort?: Sort;
  onSort: (sort: Sort) => void;
}) {
  const direction = sort?.key !== column.key ? undefined : sort.descending ? "descending" : "ascending";
  const Arrow = direction ? { ascending: ArrowUp, descending: ArrowDown }[direction] : ChevronsUpDown;
  return (
    <th scope="col" aria-sort={direction} className={cellClass(column)}>
      {column.sortBy ? (
        <button
          type="button"
          onClick={() => onSort({ key: column.key, descending: direction === "ascending" })}
        >
          {column.header}
          <Arrow aria-hidden />
        </button>
      ) : (
        <span className={clsx(column.hideHeader && "visually-hidden")}>{column.header}</span>
      )}
    </th>
  );
}
