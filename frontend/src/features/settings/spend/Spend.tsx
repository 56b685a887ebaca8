import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Coins } from "lucide-react";
import { useState } from "react";
import { api, type Schemas, unwrap } from "@/api";
import { useCost } from "@/features/analytics/cost";
import { useFormat, useStrings } from "@/i18n";
import { Callout, Card, Empty, Loaded, optionsOf, Row, Section, Segmented, Stat } from "@/ui";
import styles from "../settings.module.css";
import { Breakdown } from "./Breakdown";
import { periodOf, type Preset } from "./periods";
import { text } from "./strings";
import { Trend } from "./Trend";

export function Spend() {
  const t = useStrings(text);
  const format = useFormat();
  const cost = useCost();
  const [preset, setPreset] = useState<Preset>("month");
  const query = useQuery({
    queryKey: ["settings", "spend", preset],
    queryFn: async () => ({
      preset,
      ...(await unwrap(api.GET("/api/v1/admin/spend", { params: { query: periodOf(preset, new Date()) } }))),
    }),
    placeholderData: keepPreviousData,
  });
  const picker = (
    <Segmented
      hideLabel
      label={t.period}
      value={preset}
      options={optionsOf(t.presets)}
      onChange={setPreset}
    />
  );
  return (
    <Loaded query={query} failedTitle={t.failed}>
      {(spend) => (
        <>
          <Headline spend={spend} />
          <Section
            title={t.total(cost(spend.total), format.date(spend.since), format.date(spend.until))}
            description={t.basis}
            actions={picker}
          >
            {spend.total.unknown_cost_calls > 0 && (
              <Callout tone="warning">{t.unreported(spend.total.unknown_cost_calls)}</Callout>
            )}
            {spend.total.calls > 0 ? (
              <>
                <Trend spend={spend} projecting={spend.preset === "month"} />
                <Breakdown spend={spend} />
              </>
            ) : (
              <Card>
                <Empty icon={Coins} title={t.nothing} />
              </Card>
            )}
          </Section>
        </>
      )}
    </Loaded>
  );
}

function Headline({
  spend: { today, this_month, month_end_projection_usd },
}: {
  spend: Schemas["SpendSummary"];
}) {
  const t = useStrings(text);
  const cost = useCost();
  return (
    <Row gap={4} className={styles.figures}>
      <Stat label={t.today} value={cost(today)} hint={t.calls(today.calls)} />
      <Stat label={t.thisMonth} value={cost(this_month)} hint={t.calls(this_month.calls)} />
      <Stat
        label={t.projection}
        value={cost({ ...this_month, cost_usd: month_end_projection_usd })}
        hint={t.projectionHint}
      />
    </Row>
  );
}
