import { Play, Square } from "lucide-react";
import { Link, useParams } from "react-router";
import { useCost } from "@/features/analytics/cost";
import { strings, useFormat, useMessage, useStrings } from "@/i18n";
import { Button, Callout, Disclosure, ErrorMessage, Facts, Grid, Loaded, Muted } from "@/ui";
import { ProgressBar, Section, Stack, Stat } from "@/ui";
import { Comparison } from "./Comparison";
import { CampaignBadge, useRateWords } from "./Marks";
import { PatternGrid } from "./PatternGrid";
import { type Campaign, useCampaign, useResume, useStop } from "./queries";
import { terms } from "./terms";

const text = strings({
  en: {
    stop: "Stop",
    resume: "Resume",
    progress: "Progress",
    done: (done: number, all: number) => `${done} of ${all} reviews done`,
    stopped: "Stopped. Resuming runs only what is missing.",
    missing: (patterns: string) => `Missing coverage: ${patterns}. Conformity needs every pattern.`,
    regression: "Regression",
    drop: (before: string, after: string, cases: number) =>
      `The pass rate fell from ${before} to ${after} on the ${cases} cases shared with`,
    estimated: (cost: string) => `estimated: ${cost}`,
    within: (interval: string) => `95% interval: ${interval}`,
    frozen: "What was frozen at the start",
    temperature: "Temperature",
    byDefault: "the model’s default",
    prompt: (name: string, version: number) => `Prompt “${name}”, version ${version}`,
  },
  fr: {
    stop: "Arrêter",
    resume: "Reprendre",
    progress: "Avancement",
    done: (done, all) => `Relectures faites : ${done} sur ${all}`,
    stopped: "Campagne arrêtée. La reprise n’exécute que ce qui manque.",
    missing: (patterns) => `Couverture manquante : ${patterns}. La conformité demande tous les motifs.`,
    regression: "Régression",
    drop: (before, after, cases) =>
      `Le taux de réussite est passé de ${before} à ${after} sur les ${cases} cas communs avec`,
    estimated: (cost) => `estimé : ${cost}`,
    within: (interval) => `intervalle à 95 % : ${interval}`,
    frozen: "Ce qui a été figé au lancement",
    temperature: "Température",
    byDefault: "celle du modèle",
    prompt: (name, version) => `Prompt « ${name} », version ${version}`,
  },
});

export function CampaignView() {
  const { id = "" } = useParams();
  return <Loaded query={useCampaign(id)}>{(campaign) => <Details key={id} campaign={campaign} />}</Loaded>;
}

function Details({ campaign }: { campaign: Campaign }) {
  const t = useStrings(text);
  const format = useFormat();
  const stop = useStop();
  const resume = useResume();
  const { id, status, trials_done: done, trials } = campaign;
  const actions = (
    <>
      <CampaignBadge campaign={campaign} />
      {status === "running" && (
        <Button size="small" icon={Square} busy={stop.isPending} onClick={() => stop.mutate(id)}>
          {t.stop}
        </Button>
      )}
      {(status === "failed" || status === "interrupted") && (
        <Button size="small" icon={Play} busy={resume.isPending} onClick={() => resume.mutate(id)}>
          {t.resume}
        </Button>
      )}
    </>
  );
  return (
    <Stack gap={5}>
      <Section title={campaign.model} description={format.dateTime(campaign.created_at)} actions={actions}>
        <ErrorMessage error={stop.error ?? resume.error} />
        {done < trials && (
          <Stack gap={1}>
            <ProgressBar label={t.progress} value={done / trials} />
            <Muted small>{t.done(done, trials)}</Muted>
          </Stack>
        )}
        <Alerts campaign={campaign} />
        <Figures campaign={campaign} />
      </Section>
      <PatternGrid campaign={campaign} />
      <Comparison campaign={campaign} />
      <Disclosure summary={t.frozen}>
        <Facts
          rows={[
            [
              t.temperature,
              campaign.temperature === null ? t.byDefault : format.number(campaign.temperature),
            ],
            ...campaign.prompts.map(({ name, version, fingerprint }): [string, string] => [
              t.prompt(name, version),
              fingerprint.slice(0, 16),
            ]),
          ]}
        />
      </Disclosure>
    </Stack>
  );
}

function Alerts({ campaign }: { campaign: Campaign }) {
  const t = useStrings(text);
  const format = useFormat();
  const message = useMessage();
  const missing = campaign.status === "running" ? [] : campaign.score.missing_coverage;
  return (
    <>
      {campaign.regressions.map(({ campaign_id, model, created_at, change }) => (
        <Callout key={campaign_id} tone="danger" title={t.regression} role="alert">
          {t.drop(format.percent(change.before), format.percent(change.after), change.cases)}{" "}
          <Link to={`/evaluation/campaigns/${campaign_id}`}>
            {model}, {format.dateTime(created_at)}
          </Link>
        </Callout>
      ))}
      {campaign.status === "interrupted" && <Callout tone="warning">{t.stopped}</Callout>}
      {campaign.diagnostics.map((diagnostic) => (
        <Callout key={diagnostic.message} tone={diagnostic.kind === "info" ? "neutral" : "warning"}>
          {message(diagnostic)}
        </Callout>
      ))}
      {missing.length > 0 && <Callout tone="neutral">{t.missing(missing.join(", "))}</Callout>}
    </>
  );
}

function Figures({ campaign }: { campaign: Campaign }) {
  const t = { ...useStrings(terms), ...useStrings(text) };
  const format = useFormat();
  const words = useRateWords();
  const cost = useCost();
  const { pass_rate, detection, false_alarms } = campaign.score;
  const rates = [
    [t.passRate, words(pass_rate)],
    [t.detection, words(detection)],
    [t.falseAlarms, words(false_alarms)],
  ] as const;
  return (
    <Grid minRem={9}>
      {rates.map(([label, { value, interval }]) => (
        <Stat
          key={label}
          label={label}
          value={interval ? value : "–"}
          hint={interval ? t.within(interval) : value}
        />
      ))}
      <Stat
        label={t.cost}
        value={cost(campaign)}
        hint={t.estimated(format.money(campaign.estimated_cost_usd))}
      />
    </Grid>
  );
}
