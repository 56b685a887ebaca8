import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { RunRequest } from "@/features/runs/queries";
import { useMessage, useStrings, vocabulary } from "@/i18n";
import { Button, Callout, Form, Muted, Row, Select, Spinner, Stack, TextField } from "@/ui";
import styles from "./Composer.module.css";
import type { Draft, Mode } from "./draft";
import { LaunchPreference } from "./LaunchPreference";
import { type Proposed, useEstimate, useModes, usePacks } from "./queries";
import { SearchPlaces } from "./SearchPlaces";
import { text } from "./strings";

const MAX_CLARIFICATION_CHARACTERS = 10_000;

interface PreflightProps<T> {
  call: { data?: T; error: Error | null };
  waiting: string;
  onLaunch: () => void;
  children: (data: T) => ReactNode;
}

/** A short call made before a run. Its failure does not stand in the run's way. */
export function Preflight<T>({ call: { data, error }, waiting, onLaunch, children }: PreflightProps<T>) {
  const t = useStrings(text);
  if (data !== undefined) return children(data);
  if (error) {
    const anyway = (
      <Button size="small" onClick={() => onLaunch()}>
        {t.launchAnyway}
      </Button>
    );
    return (
      <Callout tone="warning" role="alert" action={anyway}>
        {error.message}
      </Callout>
    );
  }
  return (
    <Row className={styles.preflight} role="status">
      <Spinner /> {waiting}
    </Row>
  );
}

interface ProposalProps {
  proposal: Proposed;
  /** The request to launch, if its mode or pack has changed since. */
  changed: RunRequest | undefined;
  /** The mode picked instead of the proposed one. */
  replacement?: Mode;
  pack: string | undefined;
  rules: Draft["rules"];
  busy: boolean;
  onReplace: (mode: Mode | undefined) => void;
  onPack: (pack: string) => void;
  onLaunch: () => void;
}

export function Proposal({ proposal, changed, replacement, pack, rules, busy, ...on }: ProposalProps) {
  const { routing, diagnostics } = proposal;
  const t = useStrings(text);
  const v = useStrings(vocabulary);
  const message = useMessage();
  const estimate = useEstimate(rules);
  const { mode: proposed, classification: seen } = routing;
  const suggested = usePacks().data?.find(({ id }) => id === seen?.suggested_pack && id !== pack);
  const reasons = seen ? [v.nature[seen.nature], t.complexity(seen.complexity), t.stakes[seen.stakes]] : [];
  const replacements = useModes().filter(
    ({ mode, documents }) => mode !== "auto" && (documents === "switch" || documents === "optional"),
  );
  const options = replacements.map(({ mode }) => ({
    value: mode,
    label: [mode === proposed ? `${v.mode[mode]} (${t.proposed})` : v.mode[mode], estimate(mode)]
      .filter(Boolean)
      .join(" · "),
  }));
  return (
    <Stack gap={2} className={styles.preflight} role="group" aria-label={t.proposal}>
      <p role="status">
        <strong>{t.proposes(v.mode[proposed])}</strong> <Muted small>{reasons.join(" · ")}</Muted>
      </p>
      <SearchPlaces proposal={proposal} changed={changed} />
      {diagnostics
        .filter(({ code }) => code !== "automatic_model")
        .map((diagnostic) => (
          <Muted small key={diagnostic.code}>
            {message(diagnostic)}
          </Muted>
        ))}
      {suggested && (
        <Button
          size="small"
          icon={Plus}
          className={styles.suggestion}
          onClick={() => on.onPack(suggested.id)}
        >
          {t.usePack(suggested.name)}
        </Button>
      )}
      <Row>
        <Select
          hideLabel
          label={t.replace}
          className={styles.proposedMode}
          value={replacement ?? proposed}
          options={options}
          onChange={(mode) => on.onReplace(mode === proposed ? undefined : mode)}
        />
        <Button variant="primary" busy={busy} onClick={on.onLaunch}>
          {t.launch}
        </Button>
      </Row>
      <LaunchPreference />
    </Stack>
  );
}

interface ClarificationProps {
  question: string;
  busy: boolean;
  onLaunch: (clarification: string | null) => void;
}

export function Clarification({ question, busy, onLaunch }: ClarificationProps) {
  const t = useStrings(text);
  const [reply, setReply] = useState("");
  return (
    <Form className={styles.preflight} aria-label={t.clarify} onSubmit={() => onLaunch(reply.trim() || null)}>
      <Stack gap={2}>
        <Muted small>{t.clarify}</Muted>
        <TextField
          autoFocus
          label={question}
          placeholder={t.reply}
          maxLength={MAX_CLARIFICATION_CHARACTERS}
          value={reply}
          onChange={setReply}
        />
        <Row justify="end">
          <Button variant="ghost" onClick={() => onLaunch(null)}>
            {t.skip}
          </Button>
          <Button type="submit" variant="primary" busy={busy}>
            {t.convene}
          </Button>
        </Row>
      </Stack>
    </Form>
  );
}
