import type { ReactNode } from "react";
import { Link } from "react-router";
import type { Schemas } from "@/api";
import { labelOf, strings, useFormat, useMessage, useStrings, vocabulary } from "@/i18n";
import { BarList, Muted, Popover, Stack, type Tone } from "@/ui";
import styles from "./ControlIndex.module.css";

type Index = Schemas["ControlIndex"];

const text = strings({
  en: {
    index: "Control index",
    meaning: "It measures the checks that were made, not the chance that the answer is true.",
    learn: "How it is computed",
    scores: "Scores",
    proposal: (label: string) => `Proposal ${label}`,
    base: "Weighted mean, out of 100",
    cap: (value: number) => `at most ${value}`,
    penalty: {
      unresolved_critical: "Critical problem left unresolved",
      unresolved_major: "Major problem left unresolved",
      contested_without_argument: "Objection dismissed with no argument",
      rejected: "The reviewer rejected the text",
      contradicted: "Statement contradicted by a source",
      absent: "Statement not in the source cited",
      partial: "Statement only partly proved",
    },
  },
  fr: {
    index: "Indice de contrôle",
    meaning: "Il rend compte des contrôles menés, pas des chances que la réponse soit juste.",
    learn: "Comment il se calcule",
    scores: "Notes",
    proposal: (label) => `Proposition ${label}`,
    base: "Moyenne pondérée, sur 100",
    cap: (value) => `${value} au plus`,
    penalty: {
      unresolved_critical: "Problème critique non résolu",
      unresolved_major: "Problème majeur non résolu",
      contested_without_argument: "Objection écartée sans argument",
      rejected: "Le relecteur a rejeté le texte",
      contradicted: "Affirmation contredite par une source",
      absent: "Affirmation absente de la source citée",
      partial: "Affirmation prouvée en partie seulement",
    },
  },
});

export const LEVEL_TONES = {
  high: "success",
  intermediate: "accent",
  limited: "warning",
  low: "danger",
} satisfies Record<Index["level"], Tone>;

/** The score and its word. It opens on the sum behind them. */
export function IndexButton({ index }: { index: Index }) {
  const t = useStrings(text);
  const v = useStrings(vocabulary);
  const trigger = (
    <button type="button" className={styles.index} data-tone={LEVEL_TONES[index.level]}>
      <span className={styles.dial}>
        <svg viewBox="0 0 40 40" aria-hidden>
          <circle cx="20" cy="20" r="18" />
          <circle cx="20" cy="20" r="18" pathLength="100" strokeDasharray={`${index.score} 100`} />
        </svg>
        {index.score}
        <span className="visually-hidden">/100</span>
      </span>{" "}
      <span>
        <small>{t.index}</small> <strong>{v.level[index.level]}</strong>
      </span>
    </button>
  );
  return (
    <Popover label={t.index} trigger={trigger}>
      <Arithmetic index={index} />
    </Popover>
  );
}

export function Arithmetic({ index }: { index: Index }) {
  const t = useStrings(text);
  const v = useStrings(vocabulary);
  const format = useFormat();
  const message = useMessage();
  const bars = index.terms.map(({ name, score, weight }) => ({
    label: `${name in v.axis ? labelOf(v.axis, name) : t.proposal(name)}${weight === 1 ? "" : ` ×${weight}`}`,
    value: score,
  }));
  return (
    <Stack gap={3}>
      <BarList label={t.scores} bars={bars} max={10} format={(score) => `${format.number(score)}/10`} />
      <dl className={styles.sum}>
        <Line label={t.base}>{index.base}</Line>
        {index.penalties.map(({ code, verdict, points, problem_id }, position) => (
          <Line key={position} label={t.penalty[verdict ?? code] + (problem_id ? ` (${problem_id})` : "")}>
            −{points}
          </Line>
        ))}
        {index.caps.map((cap, position) => (
          <Line key={position} label={message({ message: cap.reason, message_fr: cap.reason_fr })}>
            {t.cap(cap.value)}
          </Line>
        ))}
        <Line label={t.index}>
          {index.score} · {v.level[index.level]}
        </Line>
      </dl>
      <Muted small>
        {t.meaning} <Link to="/guide#index">{t.learn}</Link>
      </Muted>
    </Stack>
  );
}

function Line({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}
