import { ArrowDown, PanelRight } from "lucide-react";
import { lazy, Suspense, useEffect, useRef, useState } from "react";
import { useParams, useSearchParams } from "react-router";
import { Composer } from "@/features/composer/Composer";
import { type Draft, draftOf, editing, keepCriteriaOf, withQuestion } from "@/features/composer/draft";
import { type Run, type RunRequest, useRun, useStartRun } from "@/features/runs/queries";
import { Question } from "@/features/runs/Question";
import { RunView, type RunViewProps } from "@/features/runs/RunView";
import { useStrings } from "@/i18n";
import { useDocumentTitle } from "@/lib/hooks";
import { remembered, useRemembered } from "@/lib/remembered";
import { Button, IconButton, Loaded, Loading, Muted, Row, SidePanel, Stack, useRoomForPanel } from "@/ui";
import styles from "./Conversation.module.css";
import { addToConversation, type Outline, useConversation, useEarlierRuns } from "./queries";
import { text } from "./strings";
import { useFollowing } from "./useFollowing";
import { VisitCost } from "./VisitCost";

const Cockpit = lazy(() => import("@/features/cockpit/Cockpit"));
const cockpitOpen = remembered("cockpit.open", false);
const cockpitWidth = remembered("cockpit.width", 420);

export function ThreadPage() {
  const t = useStrings(text);
  const query = useConversation(useParams().conversationId ?? "");
  return (
    <div className={styles.page}>
      <Loaded query={query} failedTitle={t.failed}>
        {(outline) => <Thread key={outline.id} outline={outline} />}
      </Loaded>
    </div>
  );
}

function Thread({ outline }: { outline: Outline }) {
  const t = useStrings(text);
  const latestId = outline.runIds.at(-1) ?? "";
  const latest = useRun(latestId).data;
  const [detailed, setDetailed] = useCockpit();
  const [inspected, setInspected] = useState<string>();
  const wanted = useSearchParams()[0].get("run");
  const { scroller, latestTurn, wantedTurn, atEnd, toEnd } = useFollowing(
    latestId,
    latest?.status === "running",
  );
  const start = useStartRun((run) => {
    addToConversation(run);
    setInspected(undefined);
  });
  const rerun = (request: RunRequest) =>
    start.isPending ||
    start.mutate({ ...request, conversation_id: outline.id }, { onSuccess: keepCriteriaOf });
  const dock = useRef<HTMLDivElement>(null);
  const compose = (change: (draft: Draft) => Draft) => {
    if (!latest) return;
    draftOf(latest).set(change(draftOf(latest).get()));
    dock.current?.querySelector("textarea")?.focus();
  };
  const inspect = (id: string) => {
    setInspected(id);
    setDetailed(true);
  };
  useDocumentTitle(outline.title);
  return (
    <div className={styles.split}>
      <div className={styles.thread}>
        <div className={`${styles.header} screen-only`} data-title-bar>
          <h1>{outline.title}</h1>
          <VisitCost />
          <IconButton
            icon={PanelRight}
            label={t.detail}
            aria-pressed={detailed}
            onClick={() => setDetailed(!detailed)}
          />
        </div>
        <div ref={scroller} className={styles.scroller} tabIndex={0}>
          <div className={styles.turns}>
            {outline.earlier && <Earlier outline={outline} wanted={wanted} />}
            {outline.runIds.map((id) => (
              <article key={id} ref={id === latestId ? latestTurn : id === wanted ? wantedTurn : undefined}>
                <Turn
                  id={id}
                  stoppable={id !== latestId}
                  onDetail={() => inspect(id)}
                  onRerun={rerun}
                  onEdit={(run) => compose((draft) => editing(draft, run))}
                  onFollowUp={(question) => compose((draft) => withQuestion(draft, question))}
                />
              </article>
            ))}
          </div>
        </div>
        <div ref={dock} className={`${styles.dock} screen-only`}>
          {!atEnd && (
            <IconButton
              variant="secondary"
              icon={ArrowDown}
              label={t.latest}
              className={styles.toEnd}
              onClick={toEnd}
            />
          )}
          {latest && <Composer draft={draftOf(latest)} start={start} latest={latest} />}
        </div>
      </div>
      {detailed && <CockpitPanel id={inspected ?? latestId} onClose={() => setDetailed(false)} />}
    </div>
  );
}

/** The choice is remembered only where the cockpit fits beside the thread: elsewhere it would hide it. */
function useCockpit(): [boolean, (open: boolean) => void] {
  const beside = useRemembered(cockpitOpen);
  const over = useState(false);
  return useRoomForPanel() ? beside : over;
}

/** Reads back by itself as far as the `wanted` run. */
function Earlier({ outline, wanted }: { outline: Outline; wanted: string | null }) {
  const { mutate, isPending } = useEarlierRuns(outline);
  const missing = wanted !== null && !outline.runIds.includes(wanted);
  useEffect(() => {
    if (missing) mutate();
  }, [missing, outline.earlier, mutate]);
  return (
    <Row justify="center">
      <Button size="small" busy={isPending} onClick={() => mutate()}>
        {useStrings(text).earlier}
      </Button>
    </Row>
  );
}

function Turn({
  id,
  onEdit,
  ...actions
}: { id: string; onEdit: (run: Run) => void } & Omit<RunViewProps, "run">) {
  return (
    <Loaded query={useRun(id)}>
      {(run) => (
        <Stack gap={5}>
          <Question run={run} onEdit={run.mode === "check" ? undefined : () => onEdit(run)} />
          <RunView run={run} {...actions} />
        </Stack>
      )}
    </Loaded>
  );
}

function CockpitPanel({ id, onClose }: { id: string; onClose: () => void }) {
  return (
    <SidePanel title={useStrings(text).detail} width={cockpitWidth} onClose={onClose}>
      <Loaded query={useRun(id)}>
        {(run) => (
          <Suspense fallback={<Loading />}>
            <Muted small className={styles.inspected}>
              {run.question}
            </Muted>
            <Cockpit run={run} />
          </Suspense>
        )}
      </Loaded>
    </SidePanel>
  );
}
