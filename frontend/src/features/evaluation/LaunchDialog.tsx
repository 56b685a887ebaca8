import { useState } from "react";
import { useNavigate } from "react-router";
import type { Schemas } from "@/api";
import { count, strings, useFormat, useStrings } from "@/i18n";
import {
  Callout,
  Checkbox,
  Dialog,
  DialogButtons,
  Disclosure,
  Empty,
  ErrorMessage,
  Form,
  Grid,
  Loaded,
  Select,
} from "@/ui";
import { usePatternName } from "./Marks";
import { type CampaignRequest, useEstimate, useReviewers, useStart } from "./queries";
import { PATTERNS, terms } from "./terms";

const text = strings({
  en: {
    title: "New campaign",
    description: "Each case is reviewed three times, with the prompt and temperature now in force.",
    noModel: "No active model offers structured output",
    chosen: (n: number) => `Patterns: ${n} of 12`,
    partial: "Conformity needs all twelve patterns.",
    size: (cases: number, calls: number) =>
      `${count.en(cases, "case", "cases")}, ${count.en(calls, "call", "calls")}`,
    estimate: (cost: string) => `Estimated cost: ${cost}.`,
    start: "Start",
  },
  fr: {
    title: "Nouvelle campagne",
    description: "Chaque cas est relu trois fois, avec le prompt et la température en vigueur.",
    noModel: "Aucun modèle actif ne propose la sortie structurée",
    chosen: (n) => `Motifs : ${n} sur 12`,
    partial: "La conformité demande les douze motifs.",
    size: (cases, calls) => `${count.fr(cases, "cas", "cas")}, ${count.fr(calls, "appel", "appels")}`,
    estimate: (cost) => `Coût estimé : ${cost}.`,
    start: "Lancer",
  },
});

export function LaunchDialog({ onClose }: { onClose: () => void }) {
  const t = useStrings(text);
  return (
    <Dialog title={t.title} description={t.description} onClose={onClose}>
      <Loaded query={useReviewers()}>
        {({ models, in_use }) =>
          in_use ? <Launch models={models} first={in_use} onClose={onClose} /> : <Empty title={t.noModel} />
        }
      </Loaded>
    </Dialog>
  );
}

interface LaunchProps {
  models: Schemas["Reviewer"][];
  first: string;
  onClose: () => void;
}

function Launch({ models, first, onClose }: LaunchProps) {
  const t = { ...useStrings(terms), ...useStrings(text) };
  const name = usePatternName();
  const navigate = useNavigate();
  const [model, setModel] = useState(first);
  const [patterns, setPatterns] = useState(PATTERNS);
  const start = useStart();
  const onSuccess = ({ id }: { id: string }) => {
    onClose();
    void navigate(`/evaluation/campaigns/${id}`);
  };
  const options = models.map(({ id }) => ({ value: id, label: id }));
  return (
    <Form onSubmit={() => start.mutate({ model, patterns }, { onSuccess })}>
      <Select label={t.model} value={model} onChange={setModel} options={options} />
      <Disclosure summary={t.chosen(patterns.length)}>
        <Grid gap={2} minRem={14}>
          {PATTERNS.map((pattern) => (
            <Checkbox
              key={pattern}
              label={name(pattern)}
              checked={patterns.includes(pattern)}
              onChange={(on) =>
                setPatterns(PATTERNS.filter((p) => (p === pattern ? on : patterns.includes(p))))
              }
            />
          ))}
        </Grid>
      </Disclosure>
      {patterns.length > 0 && <Estimate request={{ model, patterns }} />}
      <ErrorMessage error={start.error} />
      <DialogButtons
        submitLabel={t.start}
        busy={start.isPending}
        disabled={!patterns.length}
        onCancel={onClose}
      />
    </Form>
  );
}

function Estimate({ request }: { request: CampaignRequest }) {
  const t = useStrings(text);
  const format = useFormat();
  return (
    <Loaded query={useEstimate(request)}>
      {({ cases, trials, cost_usd }) => (
        <Callout tone="neutral" title={t.size(cases, trials)}>
          {t.estimate(format.money(cost_usd))} {request.patterns?.length !== PATTERNS.length && t.partial}
        </Callout>
      )}
    </Loaded>
  );
}
