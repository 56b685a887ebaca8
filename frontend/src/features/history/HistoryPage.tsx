import { History, SearchX } from "lucide-react";
import { useEffect, useState } from "react";
import { useSearchParams } from "react-router";
import { WithDocuments } from "@/features/documents/WithDocuments";
import { common, useStrings, vocabulary } from "@/i18n";
import { useDebounced, useNow } from "@/lib/hooks";
import {
  Button,
  ConfirmDialog,
  Empty,
  LinkButton,
  Loaded,
  Loading,
  optionsOf,
  Page,
  Quote,
  SearchField,
  Select,
  toast,
} from "@/ui";
import { type Filters, inPeriod, matches, NO_FILTER, type Summary } from "./filters";
import styles from "./History.module.css";
import { useDeleteRun, useHistory } from "./queries";
import { RunPanel } from "./RunPanel";
import { RunTable } from "./RunTable";
import { text } from "./strings";

const MAX_SEARCH_CHARACTERS = 200;

export default function HistoryPage() {
  const t = useStrings(text);
  const [parameters, setParameters] = useSearchParams();
  const opened = parameters.get("run");
  const [words, setWords] = useState("");
  const [filters, setFilters] = useState(NO_FILTER);
  const [doomed, setDoomed] = useState<Summary>();
  const { query, shown, looking } = useFilteredHistory(useDebounced(words.trim(), 200), filters);
  const clear = () => {
    setWords("");
    setFilters(NO_FILTER);
  };
  const onDeleted = () => {
    if (doomed?.id === opened) setParameters({});
    setDoomed(undefined);
    toast(t.deleted);
  };
  return (
    <>
      <Page title={t.title} description={t.description}>
        <div className={styles.filters}>
          <SearchField label={t.search} maxLength={MAX_SEARCH_CHARACTERS} value={words} onChange={setWords} />
          <FilterFields filters={filters} onChange={setFilters} />
        </div>
        <Loaded query={query} failedTitle={t.failed}>
          {(runs) => {
            if (shown.length > 0)
              return (
                <RunTable
                  runs={shown}
                  opened={opened}
                  onOpen={(run) => setParameters({ run })}
                  onDelete={setDoomed}
                />
              );
            if (looking || query.isPlaceholderData) return <Loading />;
            if (query.error) return null;
            if (runs.length > 0 || words)
              return (
                <Empty icon={SearchX} title={t.noMatch} action={<Button onClick={clear}>{t.clear}</Button>} />
              );
            return (
              <Empty icon={History} title={t.empty} action={<LinkButton to="/">{t.ask}</LinkButton>}>
                {t.emptyHint}
              </Empty>
            );
          }}
        </Loaded>
        {query.hasNextPage && shown.length > 0 && (
          <Button busy={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
            {t.older}
          </Button>
        )}
      </Page>
      {opened && <RunPanel key={opened} id={opened} onClose={() => setParameters({})} />}
      {doomed && <Deletion run={doomed} onDeleted={onDeleted} onClose={() => setDoomed(undefined)} />}
    </>
  );
}

/** Filters apply at once to what is loaded. While none matches, older pages are read, so "no match" is true. */
function useFilteredHistory(words: string, filters: Filters) {
  const query = useHistory(words);
  const now = useNow(false);
  const { data: runs = [], hasNextPage, isFetching, error, fetchNextPage } = query;
  const shown = runs.filter((run) => matches(run, filters, now));
  const looking =
    shown.length === 0 && hasNextPage && !error && runs.every((run) => inPeriod(run, filters.period, now));
  useEffect(() => {
    if (looking && !isFetching) void fetchNextPage();
  }, [looking, isFetching, runs.length, fetchNextPage]);
  return { query, shown, looking };
}

function FilterFields({ filters, onChange }: { filters: Filters; onChange: (filters: Filters) => void }) {
  const t = useStrings(text);
  const v = useStrings(vocabulary);
  const choices = {
    mode: { any: t.allModes, ...v.mode },
    status: { any: t.allStatuses, ...v.status },
    cost: t.costs,
    period: t.periods,
  };
  return (["mode", "status", "cost", "period"] as const).map((name) => (
    <Select
      key={name}
      hideLabel
      label={t[name]}
      value={filters[name]}
      options={optionsOf<string>(choices[name])}
      onChange={(value) => onChange({ ...filters, [name]: value })}
    />
  ));
}

function Deletion({ run, onDeleted, onClose }: { run: Summary; onDeleted: () => void; onClose: () => void }) {
  const t = useStrings(text);
  const deletion = useDeleteRun(onDeleted);
  const [withDocuments, setWithDocuments] = useState(false);
  return (
    <ConfirmDialog
      danger
      title={t.confirm}
      confirmLabel={useStrings(common).delete}
      busy={deletion.isPending}
      error={deletion.error}
      onConfirm={() => deletion.mutate({ id: run.id, with_documents: withDocuments })}
      onClose={onClose}
    >
      <Quote>{run.question}</Quote>
      <p>{t.consequence}</p>
      <WithDocuments checked={withDocuments} onChange={setWithDocuments} />
    </ConfirmDialog>
  );
}
