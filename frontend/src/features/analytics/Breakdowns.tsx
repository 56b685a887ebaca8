import { labelOf, useFormat, useStrings, vocabulary } from "@/i18n";
import { BarList, type Column, Grid, Muted, Section, Table } from "@/ui";
import { knownCost, sharesOf, type Spent } from "./cost";
import type { Analytics } from "./queries";
import { text } from "./text";

const COSTLIEST_FIRST = { key: "cost", descending: true };

type Named<Figures> = [name: string, figures: Figures];

export function Breakdowns({ analytics }: { analytics: Analytics }) {
  const t = useStrings(text);
  const v = useStrings(vocabulary);
  const format = useFormat();
  const costColumn = (rows: Record<string, Spent>): Column<Named<Spent>> => {
    const cost = sharesOf(Object.values(rows), analytics.total, format);
    return {
      key: "cost",
      header: t.cost,
      cell: ([, spent]) => cost(spent),
      sortBy: ([, spent]) => knownCost(spent),
      numeric: true,
    };
  };
  const models = Object.entries(analytics.models);
  return (
    <>
      <Section title={t.byMode}>
        <Table
          label={t.byMode}
          rows={Object.entries(analytics.modes)}
          rowKey={([mode]) => mode}
          initialSort={COSTLIEST_FIRST}
          columns={[
            { key: "mode", header: t.mode, cell: ([mode]) => labelOf(v.mode, mode) },
            figure("runs", t.runs, format.number),
            costColumn(analytics.modes),
            { ...figure("failure_rate", t.failureRate, format.percent), optional: true },
            { ...figure("median_ms", t.median, format.duration), optional: true },
            { ...figure("p95_ms", t.p95, format.duration), optional: true },
          ]}
        />
      </Section>
      <Section title={t.byModel}>
        {models.length ? (
          <Table
            label={t.byModel}
            rows={models}
            rowKey={([model]) => model}
            initialSort={COSTLIEST_FIRST}
            maxHeight="28rem"
            columns={[
              { key: "model", header: t.model, cell: ([model]) => model },
              figure("calls", t.calls, format.number),
              costColumn(analytics.models),
              { ...figure("failed_calls", t.failedCalls, format.number), optional: true },
            ]}
          />
        ) : (
          <Muted>{t.noCall}</Muted>
        )}
      </Section>
    </>
  );
}

function figure<Key extends string>(
  key: Key,
  header: string,
  write: (value: number | null) => string,
): Column<Named<Record<Key, number | null>>> {
  return { key, header, numeric: true, cell: ([, row]) => write(row[key]), sortBy: ([, row]) => row[key] };
}

export function Opinions({ analytics }: { analytics: Analytics }) {
  const t = useStrings(text);
  const v = useStrings(vocabulary);
  const { statuses, verdicts, ratings, reasons } = analytics;
  return (
    <Grid minRem={18}>
      <Counts title={t.statuses} labels={v.status} counts={statuses} none={t.empty} />
      <Counts title={t.verdicts} labels={v.verdict} counts={verdicts} none={t.noVerdict} />
      <Counts
        title={t.feedback}
        labels={{ ...t.ratings, ...t.reasons }}
        counts={{ ...ratings, ...reasons }}
        none={t.noFeedback}
      />
    </Grid>
  );
}

interface CountsProps {
  title: string;
  labels: Record<string, string>;
  counts: Record<string, number>;
  none: string;
}

function Counts({ title, labels, counts, none }: CountsProps) {
  const { number } = useFormat();
  const bars = Object.entries(labels).map(([key, label]) => ({ label, value: counts[key] ?? 0 }));
  return (
    <Section card title={title}>
      {Object.keys(counts).length ? (
        <BarList label={title} bars={bars} format={number} />
      ) : (
        <Muted>{none}</Muted>
      )}
    </Section>
  );
}
