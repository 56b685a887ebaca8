import { History, SearchX } from "lucide-react";
import { useState } from "react";
import { WithDocuments } from "@/features/documents/WithDocuments";
import { common, useStrings, vocabulary } from "@/i18n";
import { useDebounced } from "@/lib/hooks";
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
import { type Filters, type Summary, useHistoryAddress } from "./filters";
import styles from "./History.module.css";
import { useDeleteRun, useHistory } from "./queries";
import { RunPanel } from "./RunPanel";
import { RunTable } from "./RunTable";
import { text } from "./strings";

const MAX_SEARCH_CHARACTERS = 200;

export default function HistoryPage() {
  const t = useStrings(text);
  const { filters, filter, opened, open } = useHistoryAddress();
  const [doomed, setDoomed] = useState<Summary>();
  const query = useHistory({ ...filters, q: useDebounced(filters.q.trim(), 200) });
  const filtered = Object.values({ ...filters, sort: undefined }).some(Boolean);
  const clear = () => filter({ q: "", sort: filters.sort });
  const onDeleted = () => {
    if (doomed?.id === opened) open(null);
    setDoomed(undefined);
    toast(t.deleted);
  };
  return (
    <>
      <Page title={t.title} description={t.description}>
        <div className={styles.filters}>
          <SearchField
            label={t.search}
            maxLength={MAX_SEARCH_CHARACTERS}
            value={filters.q}
            onChange={(q) => filter({ ...filters, q })}
          />
          <FilterFields filters={filters} onChange={filter} />
        </div>
        <Loaded query={query} failedTitle={t.failed}>
          {(runs) => {
            if (runs.length > 0)
              return (
                <RunTable
                  runs={runs}
                  sort={filters.sort}
                  onSort={(sort) => filter({ ...filters, sort })}
                  opened={opened}
                  onOpen={open}
                  onDelete={setDoomed}
                />
              );
            if (query.isPlaceholderData) return <Loading />;
            if (query.error) return null;
            if (filtered)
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
        {query.hasNextPage && (
          <Button busy={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
            {filters.sort ? t.more : t.older}
          </Button>
        )}
      </Page>
      {opened && <RunPanel key={opened} id={opened} onClose={() => open(null)} />}
      {doomed && <Deletion run={doomed} onDeleted={onDeleted} onClose={() => setDoomed(undefined)} />}
    </>
  );
}

function FilterFields({ filters, onChange }: { filters: Filters; onChange: (filters: Filters) => void }) {
  const t = useStrings(text);
  const v = useStrings(vocabulary);
  const choices = {
    mode: { "": t.allModes, ...v.mode },
    status: { "": t.allStatuses, ...v.status },
    cost: { "": t.anyCost, ...t.costs },
    period: { "": t.anyPeriod, ...t.periods },
  };
  return (["mode", "status", "cost", "period"] as const).map((name) => (
    <Select
      key={name}
      hideLabel
      label={t[name]}
      value={filters[name] ?? ""}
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
