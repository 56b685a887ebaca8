import { useFormat, useStrings } from "@/i18n";
import { Callout, Chart, Grid, Section, Stat } from "@/ui";
import { knownCost, useCost } from "./cost";
import type { Analytics } from "./queries";
import { text } from "./text";

export function Totals({ total }: { total: Analytics["total"] }) {
  const t = useStrings(text);
  const format = useFormat();
  const cost = useCost();
  const unknown = total.unknown_cost_calls;
  return (
    <Grid minRem={9}>
      <Stat label={t.runs} value={format.number(total.runs)} />
      <Stat label={t.cost} value={cost(total)} hint={unknown > 0 && t.unknown(unknown)} />
      <Stat
        label={t.failureRate}
        value={format.percent(total.failure_rate)}
        hint={t.failures(total.failed)}
      />
      <Stat
        label={t.median}
        value={format.duration(total.median_ms)}
        hint={total.p95_ms !== null && t.slowest(format.duration(total.p95_ms))}
      />
    </Grid>
  );
}

export function Deleted({ deleted }: Pick<Analytics, "deleted">) {
  const t = useStrings(text);
  const cost = useCost();
  return deleted.runs > 0 && <Callout>{t.deleted(deleted.runs, cost(deleted))}</Callout>;
}

export function Days({ days }: { days: Analytics["days"] }) {
  const t = useStrings(text);
  const format = useFormat();
  const labels = Object.keys(days).map(format.date);
  const series = (name: string, read: (day: Analytics["total"]) => number | null) => ({
    name,
    values: Object.values(days).map(read),
  });
  const times = [series(t.median, (day) => day.median_ms), series(t.p95, (day) => day.p95_ms)];
  const charts = [
    [t.runsByDay, "columns", [series(t.runs, (day) => day.runs)], format.number],
    [t.costByDay, "columns", [series(t.cost, knownCost)], format.money],
    [t.failuresByDay, "lines", [series(t.failureRate, (day) => day.failure_rate)], format.percent],
    [t.timeByDay, "lines", times, format.duration],
  ] as const;
  return (
    <Grid minRem={24}>
      {charts.map(([title, kind, values, write]) => (
        <Section key={title} card title={title}>
          <Chart label={title} kind={kind} labels={labels} series={values} format={write} />
        </Section>
      ))}
    </Grid>
  );
}
