import { useId, useMemo } from "react";
import { Inspector } from "@/features/answer/proof/Inspector";
import { spanOf } from "@/features/answer/proof/Markers";
import { markdownOptions, pointsOf } from "@/features/answer/proof/options";
import { statementsOf } from "@/features/answer/proof/statements";
import type { Run } from "@/features/runs/queries";
import { useStrings } from "@/i18n";
import { Markdown, TypedText } from "@/markdown";
import styles from "./Check.module.css";
import { FindingList } from "./FindingList";
import { text } from "./strings";

/** A person's text, marked, with its findings beside it where there is room and above it otherwise. */
export function CheckedText({ run }: { run: Run }) {
  const t = useStrings(text);
  const id = useId();
  const answer = run.answer ?? "";
  const { points, spans, options } = useMemo(() => {
    const statements = statementsOf(run);
    const points = pointsOf(id, answer, statements, run.legal_references);
    const spans = points.map((point) => spanOf(point, 0));
    return { points, spans, options: markdownOptions(run, statements, points) };
  }, [id, run, answer]);
  return (
    <Inspector run={run} points={points}>
      <div className={styles.frame} data-wide>
        <div className={styles.columns}>
          <FindingList run={run} points={points} />
          <div className={styles.sheet} role="group" aria-label={t.draft}>
            {run.own_text?.layout === "lines" ? (
              <TypedText text={answer} spans={spans} />
            ) : (
              <Markdown text={answer} options={options} />
            )}
          </div>
        </div>
      </div>
    </Inspector>
  );
}
