import { SearchX } from "lucide-react";
import { useState } from "react";
import { useFormat, useStrings } from "@/i18n";
import { fold } from "@/lib/text";
import {
  Badge,
  Card,
  type Column,
  Empty,
  Muted,
  optionsOf,
  Row,
  SearchField,
  Segmented,
  Switch,
  Table,
  toastError,
} from "@/ui";
import styles from "../settings.module.css";
import { ModelTest } from "./ModelTest";
import { perMillion, usePrices } from "./prices";
import { type Model, useSwitchModels } from "./queries";
import { text } from "./strings";

const FILTERS = {
  all: () => true,
  active: (model: Model) => model.active,
  structured: (model: Model) => model.kind === "chat" && model.structured,
  embedding: (model: Model) => model.kind === "embedding",
};

export function Catalogue({ models }: { models: Model[] }) {
  const t = useStrings(text);
  const [search, setSearch] = useState("");
  const [filter, setFilter] = useState<keyof typeof FILTERS>("all");
  // Active models come first as they were on arrival, or a row would jump away as it is switched.
  const [first] = useState(() => new Set(models.filter(FILTERS.active).map(({ id }) => id)));
  const words = fold(search).split(/\s+/);
  const rows = models
    .filter(FILTERS[filter])
    .filter(({ id, name, vendor }) => words.every((word) => fold(`${id} ${name} ${vendor}`).includes(word)))
    .toSorted((a, b) => Number(first.has(b.id)) - Number(first.has(a.id)));
  const columns = useColumns();
  return (
    <>
      <Row>
        <SearchField className={styles.grow} label={t.search} value={search} onChange={setSearch} />
        <Segmented
          hideLabel
          label={t.show}
          value={filter}
          options={optionsOf(t.filters)}
          onChange={setFilter}
        />
      </Row>
      {rows.length > 0 ? (
        <Table label={t.registry} maxHeight="30rem" columns={columns} rows={rows} rowKey={({ id }) => id} />
      ) : (
        <Card>
          <Empty icon={SearchX} title={t.noMatch} />
        </Card>
      )}
      <Muted small>{t.priceNote}</Muted>
    </>
  );
}

function useColumns(): Column<Model>[] {
  const t = useStrings(text);
  const format = useFormat();
  const figure = (
    key: "window" | "input" | "output",
    of: (model: Model) => number | null,
    write = format.money,
  ) => ({
    key,
    header: t[key],
    numeric: true,
    optional: true,
    sortBy: of,
    cell: (model: Model) => write(of(model)),
  });
  return [
    {
      key: "active",
      header: t.active,
      sortBy: (model) => !model.active,
      cell: (model) => <Activation model={model} />,
    },
    { key: "name", header: t.model, sortBy: (model) => model.name, cell: (model) => <Name model={model} /> },
    {
      key: "vendor",
      header: t.vendor,
      optional: true,
      sortBy: (model) => model.vendor,
      cell: (model) => model.vendor,
    },
    figure("window", (model) => model.context_tokens, format.compact),
    figure("input", (model) => perMillion(model.prompt_price_usd)),
    figure("output", (model) => perMillion(model.completion_price_usd)),
    {
      key: "test",
      header: t.test,
      hideHeader: true,
      numeric: true,
      cell: (model) => model.kind === "chat" && model.listed && <ModelTest model={model.id} />,
    },
  ];
}

function Activation({ model }: { model: Model }) {
  const { mutate, isPending, variables } = useSwitchModels();
  return (
    <Switch
      hideLabel
      label={model.id}
      checked={isPending ? variables.active : model.active}
      disabled={!model.listed && !model.active}
      onChange={(active) => isPending || mutate({ ids: [model.id], active }, { onError: toastError })}
    />
  );
}

function Name({ model }: { model: Model }) {
  const prices = usePrices();
  const t = useStrings(text);
  return (
    <div className={styles.named}>
      <Row gap={1}>
        <strong>{model.name}</strong>
        {!model.listed && <Badge tone="warning">{t.withdrawn}</Badge>}
        {model.demo && <Badge tone="warning">{t.demo}</Badge>}
        {model.server === "compatible" && <Badge tone="accent">{t.servers.compatible}</Badge>}
        {model.kind === "embedding" ? (
          <Badge>{t.embedding}</Badge>
        ) : (
          !model.structured && <Badge>{t.textOnly}</Badge>
        )}
      </Row>
      {model.name !== model.id && <Muted small>{model.id}</Muted>}
      <Muted small className={styles.whenNarrow}>
        {prices(model)}
      </Muted>
    </div>
  );
}
