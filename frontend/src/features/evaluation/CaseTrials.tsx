import type { Schemas } from "@/api";
import { strings, useMessage, useStrings, vocabulary } from "@/i18n";
import { Badge, Callout, Loaded, Muted, Quote, Row, Section, Stack } from "@/ui";
import { CaseText } from "./CaseText";
import { OutcomeBadge } from "./Marks";
import { type Case, type CaseResult, useTrials } from "./queries";

const text = strings({
  en: {
    trial: (n: number) => `Review ${n}`,
    verdict: (verdict: string) => `Verdict: ${verdict}`,
    shortfalls: {
      wrong_verdict: "not the expected verdict",
      missed_defects: "too few defects found",
      false_alarm: "serious problem raised on a sound answer",
    },
    found: { quote: "Found by its quote", keywords: "Found by its keywords" },
    missed: "Missed",
    unmatched: "Matches no planted defect",
    ignored: "This review quotes most of the answer, so its quotes locate nothing.",
    failure: "Technical failure, counted neither for nor against",
  },
  fr: {
    trial: (n) => `Relecture ${n}`,
    verdict: (verdict) => `Verdict : ${verdict}`,
    shortfalls: {
      wrong_verdict: "ce n’est pas le verdict attendu",
      missed_defects: "trop peu de défauts trouvés",
      false_alarm: "problème grave signalé sur une réponse saine",
    },
    found: { quote: "Trouvé par sa citation", keywords: "Trouvé par ses mots-clés" },
    missed: "Manqué",
    unmatched: "Ne correspond à aucun défaut planté",
    ignored: "Cette relecture cite presque toute la réponse : ses citations ne localisent donc rien.",
    failure: "Échec technique, compté ni pour ni contre",
  },
});

export function CaseTrials({ campaignId, result }: { campaignId: string; result: CaseResult }) {
  return (
    <Loaded query={useTrials(campaignId, result)}>
      {(detail) => (
        <Stack>
          <CaseText content={detail.case} />
          {detail.trials.map((trial) => (
            <Trial key={trial.number} trial={trial} content={detail.case} />
          ))}
        </Stack>
      )}
    </Loaded>
  );
}

function Trial({ trial, content }: { trial: Schemas["Trial"]; content: Case }) {
  const t = useStrings(text);
  const v = useStrings(vocabulary);
  const message = useMessage();
  const { audit, grade, failure } = trial;
  if (!audit || !grade) {
    return (
      <Section card title={t.trial(trial.number)}>
        <Callout tone="warning" title={t.failure}>
          {failure && message(failure)}
        </Callout>
      </Section>
    );
  }
  const summary = [
    t.verdict(v.verdict[audit.verdict]),
    ...grade.shortfalls.map((name) => t.shortfalls[name]),
  ];
  const others = audit.problems.filter(({ id }) => !grade.findings.some((found) => found?.problem_id === id));
  return (
    <Section
      card
      title={t.trial(trial.number)}
      description={summary.join(" · ")}
      actions={<OutcomeBadge outcome={grade.shortfalls.length ? "failed" : "passed"} />}
    >
      {grade.quotes_ignored && <Callout tone="warning">{t.ignored}</Callout>}
      {grade.findings.map((finding, position) => {
        const problem = audit.problems.find(({ id }) => id === finding?.problem_id);
        return (
          <Stack key={position} gap={2}>
            <Row>
              <Badge tone={finding ? "success" : "danger"}>{finding ? t.found[finding.by] : t.missed}</Badge>
              <Muted>{content.defects[position]?.summary}</Muted>
            </Row>
            {problem && <Reported problem={problem} />}
          </Stack>
        );
      })}
      {others.map((problem) => (
        <Stack key={problem.id} gap={2}>
          <Row>
            <Badge>{t.unmatched}</Badge>
          </Row>
          <Reported problem={problem} />
        </Stack>
      ))}
    </Section>
  );
}

function Reported({ problem }: { problem: NonNullable<Schemas["Trial"]["audit"]>["problems"][number] }) {
  const v = useStrings(vocabulary);
  return (
    <>
      <p>
        <strong>{v.severity[problem.severity]}.</strong> {problem.description}
      </p>
      {problem.quote && <Quote>{problem.quote}</Quote>}
    </>
  );
}
