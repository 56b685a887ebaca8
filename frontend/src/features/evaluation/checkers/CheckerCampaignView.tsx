import { Play, Square } from "lucide-react";
import { useParams } from "react-router";
import type { Schemas } from "@/api";
import { useCost } from "@/features/analytics/cost";
import { text as proofText } from "@/features/answer/proof/strings";
import { useFormat, useMessage, useStrings, vocabulary } from "@/i18n";
import { Badge, Button, Callout, type Column, ErrorMessage, Facts, Grid, Loaded, Muted } from "@/ui";
import { ProgressBar, Quote, Section, Stack, Stat, Table } from "@/ui";
import { ConformityBadge, RateText, useRateWords } from "../Marks";
import { terms } from "../terms";
import { type CheckerCampaign, useCheckerCampaign, useResumeChecker, useStopChecker } from "./queries";
import { useShare } from "./share";
import { text } from "./strings";

interface Props {
  campaign: CheckerCampaign;
}

export function CheckerCampaignView() {
  const { id = "" } = useParams();
  return (
    <Loaded query={useCheckerCampaign(id)}>
      {(campaign) => (
        <Stack gap={5}>
          <Summary campaign={campaign} />
          {campaign.claims_done > 0 && <Kinds campaign={campaign} />}
          {campaign.mistakes.length > 0 && <Mistakes campaign={campaign} />}
        </Stack>
      )}
    </Loaded>
  );
}

function Summary({ campaign }: Props) {
  const t = useStrings(text);
  const v = useStrings(vocabulary);
  const format = useFormat();
  const message = useMessage();
  const stop = useStopChecker();
  const resume = useResumeChecker();
  const { id, status, claims, claims_done: done } = campaign;
  const actions =
    status === "running" ? (
      <>
        <Badge tone="accent">{v.status.running}</Badge>
        <Button size="small" icon={Square} busy={stop.isPending} onClick={() => stop.mutate(id)}>
          {t.stop}
        </Button>
      </>
    ) : (
      <>
        <ConformityBadge conformity={campaign.conformity} />
        {status !== "completed" && (
          <Button size="small" icon={Play} busy={resume.isPending} onClick={() => resume.mutate(id)}>
            {t.resume}
          </Button>
        )}
      </>
    );
  return (
    <Section title={campaign.model} description={format.dateTime(campaign.created_at)} actions={actions}>
      <ErrorMessage error={stop.error ?? resume.error} />
      {done < claims && (
        <Stack gap={1}>
          <ProgressBar label={t.progress} value={done / claims} />
          <Muted small>{t.done(done, claims)}</Muted>
        </Stack>
      )}
      {campaign.failure && <Callout tone="danger">{message(campaign.failure)}</Callout>}
      {status === "interrupted" && <Callout tone="neutral">{t.stopped}</Callout>}
      <Figures campaign={campaign} />
    </Section>
  );
}

function Figures({ campaign }: Props) {
  const t = { ...useStrings(terms), ...useStrings(text) };
  const share = useShare();
  const words = useRateWords();
  const cost = useCost();
  const { score } = campaign;
  const stat = (label: string, rate: Schemas["Rate"] | null) => {
    const { value, interval } = words(rate);
    return <Stat label={label} value={value} hint={interval && t.within(interval)} />;
  };
  const sets = Object.entries(score.sets).filter(([, { balanced }]) => balanced !== null);
  return (
    <>
      <Grid minRem={11}>
        <Stat
          label={t.balanced}
          value={share(score.balanced)}
          hint={score.balanced !== null && t.alone(share(score.model_alone.balanced))}
        />
        {stat(t.found, score.detection)}
        {stat(t.falseAlarms, score.false_alarms)}
        <Stat label={t.cost} value={cost(campaign)} />
      </Grid>
      {sets.length > 1 && (
        <Section title={t.bySet}>
          <Facts
            rows={sets.map(([name, { balanced }]): [string, string] => [t.setName(name), share(balanced)])}
          />
        </Section>
      )}
    </>
  );
}

function Kinds({ campaign }: Props) {
  const t = useStrings(text);
  const { verdict } = useStrings(proofText);
  const columns: Column<Schemas["KindScore"]>[] = [
    { key: "label", header: t.expected, cell: ({ label }) => verdict[label] },
    { key: "kind", header: t.kind, cell: ({ kind }) => t.kindName(kind) },
    { key: "claims", header: t.claims, numeric: true, optional: true, cell: ({ right }) => right.count },
    {
      key: "right",
      header: t.right,
      cell: ({ right }) => <RateText rate={right} />,
      sortBy: ({ right }) => right.value,
    },
  ];
  return (
    <Section title={t.byKind}>
      <Table
        label={t.byKind}
        columns={columns}
        rows={campaign.score.kinds}
        rowKey={({ label, kind }) => `${label} ${kind}`}
      />
    </Section>
  );
}

function Mistakes({ campaign }: Props) {
  const t = useStrings(text);
  const { verdict } = useStrings(proofText);
  const rows = campaign.mistakes.map((mistake, rank) => ({ ...mistake, rank }));
  const columns: Column<(typeof rows)[number]>[] = [
    {
      key: "claim",
      header: t.claim,
      cell: ({ claim, source, proof }) => (
        <Stack gap={1}>
          {claim}
          <Muted small>{source}</Muted>
          {proof.length > 0 && <Quote>{proof.join(" ")}</Quote>}
        </Stack>
      ),
    },
    { key: "label", header: t.expected, cell: ({ label }) => verdict[label] },
    { key: "given", header: t.given, cell: (row) => verdict[row.verdict] },
  ];
  return (
    <Section title={t.mistakes(rows.length)}>
      <Table
        label={t.mistakes(rows.length)}
        columns={columns}
        rows={rows}
        rowKey={({ rank }) => String(rank)}
      />
    </Section>
  );
}
