import { Download, GitCompareArrows, SlidersVertical } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import { download } from "@/api";
import type { Run } from "@/features/runs/queries";
import { useLanguage, useStrings } from "@/i18n";
import { Button, CopyButton, Menu, MenuItem, MenuSeparator, optionsOf, Row, toastError } from "@/ui";
import type { AnswerActions } from "./Answer";
import styles from "./Answer.module.css";
import { clipboardText } from "./clipboard";
import { Feedback } from "./Feedback";
import { text } from "./strings";

const Comparison = lazy(() => import("./Comparison"));

export function Toolbar({ run, onDetail, onRerun }: { run: Run } & AnswerActions) {
  const t = useStrings(text);
  const language = useLanguage();
  const [comparing, setComparing] = useState(false);
  const { draft, answer, rounds } = run;
  return (
    <Row gap={1} className={styles.actions}>
      <CopyButton variant="ghost" size="small" text={clipboardText(run, language)} />
      <Exports run={run} />
      {draft !== null && (rounds.length > 0 || draft !== answer) && (
        <Button variant="ghost" size="small" icon={GitCompareArrows} onClick={() => setComparing(true)}>
          {t.compare}
        </Button>
      )}
      <DetailButton onClick={onDetail} />
      <Feedback run={run} onRerun={onRerun} />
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

export function DetailButton({ onClick }: { onClick: () => void }) {
  return (
    <Button variant="ghost" size="small" icon={SlidersVertical} onClick={onClick}>
      {useStrings(text).detail}
    </Button>
  );
}

function Exports({ run }: { run: Run }) {
  const t = useStrings(text);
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
      {optionsOf(t.formats).map(({ value, label }) => item(`export?format=${value}`, label))}
      <MenuSeparator />
      {run.council && [item("council/report", t.report), item("council/transcript", t.transcript)]}
      {item("receipt", t.receipt)}
    </Menu>
  );
}
