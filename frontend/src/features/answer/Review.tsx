import { Check, X } from "lucide-react";
import type { Schemas } from "@/api";
import { strings, useStrings, vocabulary } from "@/i18n";
import { Badge, Card, Muted, optionsOf, Quote, Row, Stack } from "@/ui";

const text = strings({
  en: {
    round: (rank: number) => `Review ${rank}`,
    clean: "The reviewer found no problem.",
    met: "Met",
    missed: "Missed",
    outcome: { fixed: "Fixed", contested: "Contested", pending: "Unresolved" },
  },
  fr: {
    round: (rank) => `Relecture ${rank}`,
    clean: "Le relecteur n’a relevé aucun problème.",
    met: "Tenu",
    missed: "Manqué",
    outcome: { fixed: "Corrigé", contested: "Contesté", pending: "Non résolu" },
  },
});

const SEVERITY_TONES = { minor: "neutral", major: "warning", critical: "danger" } as const;
const OUTCOME_TONES = { fixed: "success", contested: "accent", pending: "warning" } as const;
const VERDICT_TONES = { approve: "success", revise: "warning", reject: "danger" } as const;

/** Each audit, with what the revision did about every problem. */
export function Reviews({ rounds }: { rounds: readonly Schemas["Round"][] }) {
  const t = useStrings(text);
  const v = useStrings(vocabulary);
  return (
    <Stack gap={5}>
      {rounds.map(({ audit, journal }, position) => (
        <Stack key={position} gap={3}>
          <Row>
            <h3>{t.round(position + 1)}</h3>
            <Badge tone={VERDICT_TONES[audit.verdict]}>{v.verdict[audit.verdict]}</Badge>
            <Muted small>{audit.model}</Muted>
          </Row>
          <Muted small>
            {[
              ...optionsOf(v.axis).map(({ value: axis, label }) => `${label}\u00a0${audit.scores[axis]}/10`),
              ...audit.pack_scores.map(({ axis, score }) => `${axis}\u00a0${score}/10`),
            ].join(" · ")}
          </Muted>
          <Criteria checks={audit.criteria} />
          {audit.problems.length === 0 && <Muted>{t.clean}</Muted>}
          {audit.problems.map((problem) => (
            <Problem
              key={problem.id}
              problem={problem}
              resolution={journal?.find((entry) => entry.problem_id === problem.id)}
            />
          ))}
        </Stack>
      ))}
    </Stack>
  );
}

export function Criteria({ checks }: { checks: readonly Schemas["CriterionCheck"][] }) {
  const t = useStrings(text);
  return checks.map(({ criterion, met, gap }, position) => (
    <p key={position}>
      <Badge tone={met ? "success" : "warning"} icon={met ? Check : X}>
        {met ? t.met : t.missed}
      </Badge>{" "}
      {criterion} {!met && <Muted>{gap}</Muted>}
    </p>
  ));
}

function Problem({
  problem,
  resolution,
}: {
  problem: Schemas["Audit"]["problems"][number];
  resolution?: Schemas["Resolution"];
}) {
  const t = useStrings(text);
  const v = useStrings(vocabulary);
  const outcome = resolution?.outcome ?? "pending";
  return (
    <Card>
      <Stack gap={2}>
        <p>
          <Badge tone={SEVERITY_TONES[problem.severity]}>
            {problem.id} · {v.severity[problem.severity]}
          </Badge>{" "}
          {problem.description}
        </p>
        {problem.quote && <Quote>{problem.quote}</Quote>}
        <p>
          <Badge tone={OUTCOME_TONES[outcome]}>{t.outcome[outcome]}</Badge>{" "}
          <Muted>{resolution?.explanation}</Muted>
        </p>
      </Stack>
    </Card>
  );
}
