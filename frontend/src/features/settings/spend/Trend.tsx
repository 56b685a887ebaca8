import type { Schemas } from "@/api";
import { knownCost } from "@/features/analytics/cost";
import { useFormat, useLanguage, useStrings } from "@/i18n";
import { Chart, Grid, Section } from "@/ui";
import { daysOf, monthEnd, trajectory } from "./periods";
import { text } from "./strings";

export function Trend({ spend, projecting }: { spend: Schemas["SpendSummary"]; projecting: boolean }) {
  const t = useStrings(text);
  const { money } = useFormat();
  const short = new Intl.DateTimeFormat(useLanguage() === "fr" ? "fr-FR" : "en-GB", {
    day: "numeric",
    month: "short",
    timeZone: "UTC",
  });
  const labels = (days: string[]) => days.map((day) => short.format(new Date(day)));
  const costs = new Map(spend.by_day.map((row) => [row.name, knownCost(row)]));
  const days = daysOf(spend);
  const daily = days.map((day) => (costs.has(day) ? (costs.get(day) ?? null) : 0));
  const month = daysOf({ since: spend.since, until: monthEnd(spend.since) });
  const { spent, ahead } = trajectory(daily, Number(spend.month_end_projection_usd), month.length);
  return (
    <Grid minRem={22}>
      <Section card title={t.byDay}>
        <Chart
          label={t.byDay}
          kind="columns"
          labels={labels(days)}
          series={[{ name: t.cost, values: daily }]}
          format={money}
        />
      </Section>
      {projecting && spend.month_end_projection_usd !== null && (
        <Section card title={t.course}>
          <Chart
            label={t.course}
            kind="lines"
            labels={labels(month)}
            series={[
              { name: t.spent, values: spent },
              { name: t.ahead, values: ahead },
            ]}
            format={(value) => (value === null ? "–" : money(value))}
          />
        </Section>
      )}
    </Grid>
  );
}
