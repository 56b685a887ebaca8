import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { useCost } from "@/features/analytics/cost";
import { count, strings, useFormat, useStrings } from "@/i18n";
import { Callout, Loaded, Section, Select, Table } from "@/ui";
import { CampaignBadge, OutcomeBadge, RateText } from "./Marks";
import { type Campaign, type CampaignSummary, useCampaigns, useComparison } from "./queries";
import { terms } from "./terms";

const text = strings({
  en: {
    title: "Comparison",
    choose: "Compare with",
    nothing: "No other campaign chosen",
    measure: "Measure",
    other: "Other campaign",
    thisOne: "This campaign",
    prompts: "Prompts",
    change: (cases: number, before: string, after: string) =>
      `On the ${count.en(cases, "case", "cases")} that both decided: ${before} passed in the other, ${after} in this one.`,
    disjoint: "These campaigns decided no case in common.",
    differences: "Cases that came out differently",
  },
  fr: {
    title: "Comparaison",
    choose: "Comparer avec",
    nothing: "Aucune autre campagne choisie",
    measure: "Mesure",
    other: "Autre campagne",
    thisOne: "Cette campagne",
    prompts: "Prompts",
    change: (cases, before, after) =>
      `Sur ${count.fr(cases, "cas tranché", "cas tranchés")} par les deux : ${before} de réussite dans l’autre, ${after} dans celle-ci.`,
    disjoint: "Ces campagnes n’ont tranché aucun cas en commun.",
    differences: "Cas dont le résultat diffère",
  },
});

export function Comparison({ campaign }: { campaign: Campaign }) {
  const t = useStrings(text);
  const format = useFormat();
  const [search, setSearch] = useSearchParams();
  const campaigns = useCampaigns();
  if (campaigns.data?.every(({ id }) => id === campaign.id)) return null;
  return (
    <Section title={t.title}>
      <Loaded query={campaigns}>
        {(all) => {
          const others = all.filter(({ id }) => id !== campaign.id);
          const other = others.find(({ id }) => id === search.get("against"));
          const options = others.map(({ id, model, created_at }) => ({
            value: id,
            label: `${model}, ${format.dateTime(created_at)}`,
          }));
          return (
            <>
              <Select
                label={t.choose}
                value={other?.id ?? ""}
                options={[{ value: "", label: t.nothing }, ...options]}
                onChange={(against) => setSearch(against ? { against } : {}, { replace: true })}
              />
              {other && <Measures campaign={campaign} other={other} />}
              {other && <Differences key={campaign.status} id={campaign.id} otherId={other.id} />}
            </>
          );
        }}
      </Loaded>
    </Section>
  );
}

function Measures({ campaign, other }: { campaign: Campaign; other: CampaignSummary }) {
  const t = { ...useStrings(terms), ...useStrings(text) };
  const cost = useCost();
  const rows: [string, (side: Campaign | CampaignSummary) => ReactNode][] = [
    [t.model, ({ model }) => model],
    [t.prompts, ({ prompts }) => prompts.map(({ name, version }) => `${name} v${version}`).join(", ")],
    [t.result, (side) => <CampaignBadge campaign={side} />],
    [t.passRate, ({ score }) => <RateText rate={score.pass_rate} />],
    [t.detection, ({ score }) => <RateText rate={score.detection} />],
    [t.falseAlarms, ({ score }) => <RateText rate={score.false_alarms} />],
    [t.cost, cost],
  ];
  return (
    <Table
      label={t.title}
      rows={rows}
      rowKey={([name]) => name}
      columns={[
        { key: "measure", header: t.measure, cell: ([name]) => name },
        { key: "other", header: t.other, cell: ([, read]) => read(other) },
        { key: "this", header: t.thisOne, cell: ([, read]) => read(campaign) },
      ]}
    />
  );
}

function Differences({ id, otherId }: { id: string; otherId: string }) {
  const t = { ...useStrings(terms), ...useStrings(text) };
  const { percent } = useFormat();
  return (
    <Loaded query={useComparison(id, otherId)}>
      {(change) =>
        change ? (
          <>
            <Callout tone={change.regression ? "warning" : "neutral"}>
              {t.change(change.cases, percent(change.before), percent(change.after))}
            </Callout>
            {change.flipped.length > 0 && (
              <Table
                label={t.differences}
                maxHeight="24rem"
                rows={change.flipped}
                rowKey={(row) => row.id}
                columns={[
                  { key: "case", header: t.case, cell: (row) => row.name },
                  { key: "other", header: t.other, cell: (row) => <OutcomeBadge outcome={row.before} /> },
                  { key: "this", header: t.thisOne, cell: (row) => <OutcomeBadge outcome={row.after} /> },
                ]}
              />
            )}
          </>
        ) : (
          <Callout tone="neutral">{t.disjoint}</Callout>
        )
      }
    </Loaded>
  );
}
