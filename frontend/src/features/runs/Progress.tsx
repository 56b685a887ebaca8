import { Check, Circle, Minus } from "lucide-react";
import { labelOf, strings, useFormat, useStrings, vocabulary } from "@/i18n";
import { useNow } from "@/lib/hooks";
import { Button, Card, Muted, Reconnecting, Row, Spinner, Stack } from "@/ui";
import { costText } from "./cost";
import styles from "./Progress.module.css";
import { type Run, useRunAction } from "./queries";

const text = strings({
  en: {
    progress: "Progress",
    starting: "Getting ready…",
    cost: "Cost so far",
    stop: "Stop",
    waiting: (stages: string) => `Waiting for ${stages}.`,
    stage: {
      documents: "the documents to be read",
      router: "the choice of a mode",
      scout: "the search for sources",
      analyst: "the analysis of the documents",
      roles: "the writing service",
      consolidator: "the final checks",
      provider: "the model provider, which is full or down",
      budget: "other calls to end, as a spending limit is near",
    },
    state: {
      upcoming: "to come",
      active: "under way",
      done: "done",
      skipped: "not needed",
      stopped: "stopped",
    },
    milestone: {
      sources: "Finding sources",
      reading: "Reading documents",
      writing: "Writing",
      review: "Review",
      correction: "Correction",
      final_check: "Final check",
      answers: "Independent answers",
      critique: "Cross-critique",
      arbitration: "Arbitration",
      framing: "Framing",
      advice: "Advisers",
      peer_review: "Peer review",
      verdict: "Verdict",
      annotation: "Annotation",
      supervision: "Supervision",
    },
  },
  fr: {
    progress: "Progression",
    starting: "Préparation…",
    cost: "Coût à ce stade",
    stop: "Arrêter",
    waiting: (stages) => `La demande attend ${stages}.`,
    stage: {
      documents: "la lecture des documents",
      router: "le choix du mode",
      scout: "la recherche de sources",
      analyst: "l’analyse des documents",
      roles: "le service de rédaction",
      consolidator: "les derniers contrôles",
      provider: "le fournisseur de modèles, saturé ou en panne",
      budget: "la fin d’autres appels, car un plafond de dépense est proche",
    },
    state: {
      upcoming: "à venir",
      active: "en cours",
      done: "terminé",
      skipped: "inutile",
      stopped: "arrêté",
    },
    milestone: {
      sources: "Recherche de sources",
      reading: "Lecture des documents",
      writing: "Rédaction",
      review: "Relecture",
      correction: "Correction",
      final_check: "Contrôle final",
      answers: "Réponses indépendantes",
      critique: "Critique croisée",
      arbitration: "Arbitrage",
      framing: "Cadrage",
      advice: "Conseillers",
      peer_review: "Relecture croisée",
      verdict: "Verdict",
      annotation: "Annotation",
      supervision: "Supervision",
    },
  },
});

const MARKS = {
  upcoming: <Circle aria-hidden />,
  active: <Spinner />,
  done: <Check aria-hidden />,
  skipped: <Minus aria-hidden />,
  stopped: <Minus aria-hidden />,
};

interface ProgressProps {
  run: Run;
  reconnecting: boolean;
  stoppable: boolean;
}

export function Progress({ run, reconnecting, stoppable }: ProgressProps) {
  const stop = useRunAction("stop");
  const t = useStrings(text);
  const v = useStrings(vocabulary);
  const format = useFormat();
  const elapsedMs = Math.max(Math.round((useNow(true) - Date.parse(run.created_at)) / 1000), 1) * 1000;
  const last = run.final_check ? [{ name: "final_check", state: run.final_check } as const] : [];
  const awaited = run.held_up_by.length > 0 ? run.held_up_by : run.waiting_for;
  const waiting = awaited.map((stage) => labelOf(t.stage, stage)).join(", ");
  return (
    <Card className={styles.progress}>
      <Stack gap={2}>
        <Row gap={3}>
          <strong>{v.mode[run.mode]}</strong>
          <Muted small className={styles.figures}>
            {format.duration(elapsedMs)} · {t.cost} {costText(run, format)}
          </Muted>
          {stoppable && (
            <Button size="small" busy={stop.isPending} onClick={() => stop.mutate(run.id)}>
              {t.stop}
            </Button>
          )}
        </Row>
        <ol role="list" aria-label={t.progress} aria-live="polite" className={styles.milestones}>
          {run.milestones.length === 0 && (
            <li data-state="active">
              <Spinner />
              {t.starting}
            </li>
          )}
          {[...run.milestones, ...last].map(({ name, state }) => (
            <li key={name} data-state={state} aria-current={state === "active" ? "step" : undefined}>
              {MARKS[state]}
              {t.milestone[name]}
              <span className="visually-hidden">, {t.state[state]}</span>
            </li>
          ))}
        </ol>
        {reconnecting && <Reconnecting />}
      </Stack>
      {waiting && !reconnecting && (
        <p key={waiting} className={styles.waiting}>
          {t.waiting(waiting)}
        </p>
      )}
    </Card>
  );
}
