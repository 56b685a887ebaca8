import { Download, GitCompareArrows, SlidersVertical } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import { download } from "@/api";
import { Slot } from "@/app";
import type { Run } from "@/features/runs/queries";
import { useStrings } from "@/i18n";
import { Button, CopyButton, Menu, MenuItem, MenuSeparator, optionsOf, Row, toastError } from "@/ui";
import type { AnswerActions } from "./Answer";
import styles from "./Answer.module.css";
import { Feedback } from "./Feedback";
import { useCopy } from "./queries";
import { text } from "./strings";

const Comparison = lazy(() => import("./Comparison"));

export function Toolbar({ run, onDetail, onRerun }: { run: Run } & AnswerActions) {
  const t = useStrings(text);
  const copied = useCopy(run);
  const [comparing, setComparing] = useState(false);
  const { draft, answer, rounds } = run;
  return (
    <Row gap={1} className={`${styles.actions} screen-only`}>
      <CopyButton variant="ghost" size="small" text={copied} />
      <Exports run={run} />
      {!run.read_only && draft !== null && (rounds.length > 0 || draft !== answer) && (
        <Button
          variant="ghost"
          size="small"
          icon={GitCompareArrows}
          title={t.compare}
          onClick={() => setComparing(true)}
        >
          <span className={styles.wideOnly}>{t.compare}</span>
        </Button>
      )}
      {!run.read_only && <DetailButton onClick={onDetail} />}
      {!run.read_only && <Feedback run={run} onRerun={onRerun} />}
      {comparing && (
        <Suspense>
          <Comparison
            draft={draft ?? ""}
            answer={answer ?? ""}
            rounds={rounds}
            onClose={() => setComparing(false)}
          />
        </Suspense>
      )}
    </Row>
  );
}

/** For a run that ended with no answer. A council still has its record to give. */
export function HaltedToolbar({ run, onDetail }: { run: Run; onDetail: () => void }) {
  return (
    <Row gap={1} className={`${styles.outdented} screen-only`}>
      {run.council && <Exports run={run} />}
      <DetailButton labelled onClick={onDetail} />
    </Row>
  );
}

function DetailButton({ labelled, onClick }: { labelled?: boolean; onClick: () => void }) {
  const t = useStrings(text);
  return (
    <Button variant="ghost" size="small" icon={SlidersVertical} title={t.detail} onClick={onClick}>
      <span className={labelled ? undefined : styles.wideOnly}>{t.detail}</span>
    </Button>
  );
}

function Exports({ run }: { run: Run }) {
  const t = useStrings(text);
  const answered = run.answer !== null;
  const own = !run.read_only;
  const kind = own && run.own_text?.name.toLowerCase().endsWith(".pdf") ? "pdf" : "docx";
  const item = (path: string, label: string) => (
    <MenuItem key={path} onClick={() => download(`/api/v1/runs/${run.id}/${path}`).catch(toastError)}>
      {label}
    </MenuItem>
  );
  const trigger = (
    <Button variant="ghost" size="small" icon={Download}>
      {t.export}
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      {answered && run.own_text?.layout === "lines" && item("export?format=redline", t.redline[kind])}
      {run.markup && own ? (
        <Slot name="annotationExports" run={run} />
      ) : (
        answered && optionsOf(t.formats).map(({ value, label }) => item(`export?format=${value}`, label))
      )}
      {answered && own && <MenuSeparator />}
      {own && run.council && [item("council/report", t.report), item("council/transcript", t.transcript)]}
      {answered && own && item("receipt", t.receipt)}
    </Menu>
  );
}
