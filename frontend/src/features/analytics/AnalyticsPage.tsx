import { ChartColumn, Download } from "lucide-react";
import { useState } from "react";
import { useFormat, useStrings } from "@/i18n";
import { Button, Empty, ErrorMessage, Loaded, Muted, optionsOf, Page, Row, Segmented, TextField } from "@/ui";
import { Breakdowns, Opinions } from "./Breakdowns";
import { Days, Deleted, Totals } from "./Overview";
import { type Period, useAnalytics, useExport } from "./queries";
import { text } from "./text";

const DAYS = { d7: 7, d30: 30, d90: 90 };
const EARLIEST = "2000-01-01";

export default function AnalyticsPage() {
  const t = useStrings(text);
  const format = useFormat();
  const [period, setPeriod] = useState<Period>({ days: DAYS.d30 });
  const query = useAnalytics(period);
  const csv = useExport();
  const shown = query.data;
  const save = (
    <Button
      icon={Download}
      disabled={!shown?.total.runs}
      busy={csv.isPending}
      onClick={() => shown && csv.mutate(shown.window)}
    >
      {t.export}
    </Button>
  );
  return (
    <Page title={t.title} description={t.description} actions={save}>
      <Row justify="space-between" align="end">
        <PeriodPicker onChange={setPeriod} />
        {shown && (
          <Muted small>
            {t.window(
              format.date(shown.window.first_day),
              format.date(shown.window.last_day),
              shown.window.timezone,
            )}
          </Muted>
        )}
      </Row>
      <ErrorMessage error={csv.error} />
      {shown && <Deleted deleted={shown.deleted} />}
      <Loaded query={query}>
        {(analytics) =>
          analytics.total.runs ? (
            <>
              <Totals total={analytics.total} />
              <Days days={analytics.days} />
              <Breakdowns analytics={analytics} />
              <Opinions analytics={analytics} />
            </>
          ) : (
            <Empty icon={ChartColumn} title={t.empty} />
          )
        }
      </Loaded>
    </Page>
  );
}

function PeriodPicker({ onChange }: { onChange: (period: Period) => void }) {
  const t = useStrings(text);
  const [choice, setChoice] = useState<keyof typeof t.periods>("d30");
  const [dates, setDates] = useState(thisMonth);
  const choose = (chosen: typeof choice) => {
    setChoice(chosen);
    onChange(chosen === "custom" ? dates : { days: DAYS[chosen] });
  };
  const day = (key: keyof typeof dates, label: string) => {
    const change = (value: string) => {
      const typed = { ...dates, [key]: value };
      setDates(typed);
      // A year that is being typed passes through 0002, 0020 and 0202.
      if (typed.first_day >= EARLIEST && typed.last_day >= EARLIEST) onChange(typed);
    };
    return <TextField type="date" min={EARLIEST} label={label} value={dates[key]} onChange={change} />;
  };
  return (
    <Row align="end" gap={3}>
      <Segmented hideLabel label={t.period} value={choice} options={optionsOf(t.periods)} onChange={choose} />
      {choice === "custom" && day("first_day", t.from)}
      {choice === "custom" && day("last_day", t.to)}
    </Row>
  );
}

function thisMonth() {
  const now = new Date();
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return { first_day: `${today.slice(0, 8)}01`, last_day: today };
}
