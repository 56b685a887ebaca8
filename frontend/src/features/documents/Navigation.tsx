import { ChevronLeft, ChevronRight } from "lucide-react";
import { useState } from "react";
import { useStrings } from "@/i18n";
import { IconButton, Loaded, Muted, SearchField, TextField } from "@/ui";
import styles from "./DocumentViewer.module.css";
import { useSearch } from "./queries";
import { text } from "./strings";

interface PageBoxProps {
  page: number;
  total?: number | null;
  onChange: (page: number) => void;
}

export function PageBox({ page, total, onChange }: PageBoxProps) {
  const t = useStrings(text);
  const [typed, setTyped] = useState<string>();
  const last = total ?? page;
  const go = () => {
    const wanted = Number.parseInt(typed ?? "");
    if (!Number.isNaN(wanted)) onChange(Math.min(Math.max(wanted, 1), last));
    setTyped(undefined);
  };
  return (
    <div className={styles.pageBox}>
      <IconButton
        icon={ChevronLeft}
        label={t.previous}
        size="small"
        disabled={page <= 1}
        onClick={() => onChange(page - 1)}
      />
      <TextField
        hideLabel
        label={t.pageBox}
        inputMode="numeric"
        enterKeyHint="go"
        value={typed ?? String(page)}
        onChange={setTyped}
        onFocus={(event) => event.target.select()}
        onBlur={go}
        onKeyDown={(event) => event.key === "Enter" && go()}
      />
      {total && <span aria-hidden>/ {total}</span>}
      <span className="visually-hidden" aria-live="polite">
        {t.page(page, total)}
      </span>
      <IconButton
        icon={ChevronRight}
        label={t.next}
        size="small"
        disabled={page >= last}
        onClick={() => onChange(page + 1)}
      />
    </div>
  );
}

/** It searches on Enter, since a search by meaning is a paid call. */
export function SearchBox({ onSearch }: { onSearch: (query: string) => void }) {
  const [typed, setTyped] = useState("");
  return (
    <SearchField
      className={styles.search}
      label={useStrings(text).search}
      value={typed}
      onChange={(value) => {
        setTyped(value);
        if (!value) onSearch("");
      }}
      onKeyDown={(event) => event.key === "Enter" && onSearch(typed.trim())}
    />
  );
}

interface HitsProps {
  id: string;
  query: string;
  page: number;
  onOpen: (page: number) => void;
}

export function Hits({ id, query, page, onOpen }: HitsProps) {
  const t = useStrings(text);
  return (
    <div className={styles.hits} role="group" aria-label={t.hits}>
      <Loaded query={useSearch(id, query)}>
        {({ hits }) =>
          hits.length === 0 ? (
            <Muted small role="status">
              {t.noHit}
            </Muted>
          ) : (
            hits.map((hit) => (
              <button
                key={hit.page}
                type="button"
                aria-current={hit.page === page}
                onClick={() => onOpen(hit.page)}
              >
                <strong>{t.page(hit.page)}</strong> {hit.snippet}
              </button>
            ))
          )
        }
      </Loaded>
    </div>
  );
}
