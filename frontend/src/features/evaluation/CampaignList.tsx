import { ClipboardCheck } from "lucide-react";
import { Link } from "react-router";
import { useCost } from "@/features/analytics/cost";
import { strings, useFormat, useStrings } from "@/i18n";
import { type Column, Empty, Loaded, Table } from "@/ui";
import { CampaignBadge, useRateWords } from "./Marks";
import { type CampaignSummary, useCampaigns } from "./queries";
import { terms } from "./terms";

const text = strings({
  en: {
    label: "Campaigns",
    started: "Started",
    none: "No campaign yet",
    why: "Until one has run, nothing is known of what your reviewer catches.",
  },
  fr: {
    label: "Campagnes",
    started: "Lancée le",
    none: "Aucune campagne pour l’instant",
    why: "Tant qu’aucune n’a tourné, on ignore ce que votre relecteur sait détecter.",
  },
});

export function CampaignList() {
  const t = { ...useStrings(terms), ...useStrings(text) };
  const format = useFormat();
  const cost = useCost();
  const words = useRateWords();
  const rate = (
    key: "pass_rate" | "detection" | "false_alarms",
    header: string,
  ): Column<CampaignSummary> => ({
    key,
    header,
    cell: ({ score }) => words(score[key]).value,
    numeric: true,
    optional: true,
  });
  const columns: Column<CampaignSummary>[] = [
    {
      key: "started",
      header: t.started,
      cell: ({ id, created_at }) => (
        <Link to={`/evaluation/campaigns/${id}`}>{format.dateTime(created_at)}</Link>
      ),
    },
    { key: "model", header: t.model, cell: ({ model }) => model },
    { key: "result", header: t.result, cell: (row) => <CampaignBadge campaign={row} /> },
    rate("pass_rate", t.passRate),
    rate("detection", t.detection),
    rate("false_alarms", t.falseAlarms),
    { key: "cost", header: t.cost, cell: cost, numeric: true, optional: true },
  ];
  return (
    <Loaded query={useCampaigns()}>
      {(rows) =>
        rows.length ? (
          <Table label={t.label} columns={columns} rows={rows} rowKey={({ id }) => id} />
        ) : (
          <Empty icon={ClipboardCheck} title={t.none}>
            {t.why}
          </Empty>
        )
      }
    </Loaded>
  );
}
