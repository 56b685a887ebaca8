import { PencilLine } from "lucide-react";
import { Answer, type AnswerActions } from "@/features/answer/Answer";
import { Banner } from "@/features/answer/Banner";
import { CouncilRecord } from "@/features/answer/Council";
import { DebateOutcome } from "@/features/answer/Debate";
import { Notes, Reservations } from "@/features/answer/Diagnostics";
import { SourceList } from "@/features/answer/Sources";
import { HaltedToolbar } from "@/features/answer/Toolbar";
import { count, strings, useMessage, useStrings } from "@/i18n";
import { Markdown } from "@/markdown";
import { Badge, Callout, Disclosure, Muted, Stack } from "@/ui";
import { Progress } from "./Progress";
import type { Run } from "./queries";
import { Incomplete, ResumeButton } from "./Resume";
import { useLive } from "./useLive";

const text = strings({
  en: {
    draft: "Draft, not yet checked",
    abandoned: "Draft, never checked",
    found: (n: number) => count.en(n, "source kept", "sources kept"),
    failed: "The request failed",
    stopped: "You stopped this request",
    interrupted: "This request was interrupted",
    paidOnce: "If you resume it, finished calls are neither repeated nor charged again.",
    resume: "Resume",
    resumeFailed: "Resume from the failed step",
    ready: "The request has ended.",
  },
  fr: {
    draft: "Brouillon, pas encore contrôlé",
    abandoned: "Brouillon, jamais contrôlé",
    found: (n) => count.fr(n, "source retenue", "sources retenues"),
    failed: "La demande a échoué",
    stopped: "Vous avez arrêté cette demande",
    interrupted: "Cette demande a été interrompue",
    paidOnce: "Si vous la reprenez, les appels aboutis ne seront ni refaits ni refacturés.",
    resume: "Reprendre",
    resumeFailed: "Reprendre depuis l’étape en échec",
    ready: "La demande est terminée.",
  },
});

export interface RunViewProps extends AnswerActions {
  run: Run;
  /** False where the composer already offers to stop it. */
  stoppable: boolean;
}

/** A run in whatever state it is: at work, answered, failed or stopped. */
export function RunView({ run, stoppable, ...actions }: RunViewProps) {
  const t = useStrings(text);
  const { streamed, reconnecting } = useLive(run);
  const running = run.status === "running";
  return (
    <Stack>
      {running ? (
        <>
          <Progress run={run} reconnecting={reconnecting} stoppable={stoppable} />
          <FoundSources run={run} />
          <Draft label={t.draft} text={run.draft ?? streamed} />
        </>
      ) : run.answer === null ? (
        <>
          <Banner run={run} />
          <Halted run={run} />
          <Reservations run={run} />
          <FoundSources run={run} />
          <Draft label={t.abandoned} text={run.draft ?? streamed} />
          {run.debate && <DebateOutcome run={run} debate={run.debate} />}
          {run.council && <CouncilRecord run={run} council={run.council} />}
          <Notes run={run} />
          <HaltedToolbar run={run} onDetail={actions.onDetail} />
        </>
      ) : (
        <>
          <Answer run={run} {...actions} />
          <Incomplete run={run} />
        </>
      )}
      <span className="visually-hidden" aria-live="polite">
        {!running && t.ready}
      </span>
    </Stack>
  );
}

function FoundSources({ run: { sources } }: { run: Run }) {
  const t = useStrings(text);
  if (sources.length === 0) return null;
  const publishers = [...new Set(sources.map(({ publisher }) => publisher))].join(", ");
  return (
    <Disclosure summary={<Muted small>{`${t.found(sources.length)} · ${publishers}`}</Muted>}>
      <SourceList sources={sources} />
    </Disclosure>
  );
}

function Draft({ label, text: draft }: { label: string; text: string }) {
  // JSON on its way to the render barrier is not for the thread.
  if (draft === "" || draft.trimStart().startsWith("{")) return null;
  return (
    <Stack gap={2} role="group" aria-label={label}>
      <Badge tone="warning" icon={PencilLine}>
        {label}
      </Badge>
      <Markdown text={draft} />
    </Stack>
  );
}

function Halted({ run }: { run: Run }) {
  const t = useStrings(text);
  const message = useMessage();
  const failed = run.status === "failed";
  const stopped = run.failure ? t.interrupted : t.stopped;
  const button = <ResumeButton run={run} label={failed ? t.resumeFailed : t.resume} />;
  return (
    <Callout tone={failed ? "danger" : "neutral"} title={failed ? t.failed : stopped} action={button}>
      {run.failure ? message(run.failure) : t.paidOnce}
    </Callout>
  );
}
