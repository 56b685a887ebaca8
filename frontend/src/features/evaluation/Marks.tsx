import { Check, CircleDashed, Minus, X } from "lucide-react";
import type { Schemas } from "@/api";
import { useFormat, useStrings, vocabulary } from "@/i18n";
import { Badge, Muted } from "@/ui";
import type { CampaignSummary, Outcome, Pattern } from "./queries";
import { terms } from "./terms";

export const LOOKS = {
  passed: { tone: "success", icon: Check },
  failed: { tone: "danger", icon: X },
  incomplete: { tone: "warning", icon: CircleDashed },
  not_run: { tone: "neutral", icon: Minus },
} as const;

const AS_OUTCOME = { conforming: "passed", not_conforming: "failed", incomplete: "incomplete" } as const;

export function OutcomeBadge({ outcome }: { outcome: Outcome }) {
  return <Badge {...LOOKS[outcome]}>{useStrings(terms).outcomes[outcome]}</Badge>;
}

export function ConformityBadge({ conformity }: { conformity: CampaignSummary["score"]["conformity"] }) {
  return <Badge {...LOOKS[AS_OUTCOME[conformity]]}>{useStrings(terms).conformities[conformity]}</Badge>;
}

/** Conformity is only announced once the campaign has ended. */
export function CampaignBadge({ campaign }: { campaign: CampaignSummary }) {
  const v = useStrings(vocabulary);
  if (campaign.status === "running") return <Badge tone="accent">{v.status.running}</Badge>;
  return <ConformityBadge conformity={campaign.score.conformity} />;
}

export function usePatternName(): (pattern: Pattern) => string {
  const t = useStrings(terms);
  return (pattern) => `${pattern} · ${t.patterns[pattern]}`;
}

type Rate = Schemas["Rate"] | null | undefined;

/** Whole percents: the intervals are far wider than a decimal. */
export function useRateWords(): (rate: Rate) => { value: string; interval?: string } {
  const t = useStrings(terms);
  const format = useFormat();
  const percent = (share: number) => format.percent(Math.round(share * 100) / 100);
  return (rate) =>
    rate
      ? { value: percent(rate.value), interval: t.interval(percent(rate.low), percent(rate.high)) }
      : { value: t.unmeasured };
}

export function RateText({ rate }: { rate: Rate }) {
  const { value, interval } = useRateWords()(rate);
  if (!interval) return <Muted>{value}</Muted>;
  return (
    <>
      {value} <Muted small>({interval})</Muted>
    </>
  );
}
