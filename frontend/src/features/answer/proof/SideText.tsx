import { useId, useMemo } from "react";
import type { Run } from "@/features/runs/queries";
import { Markdown } from "@/markdown";
import { Inspector } from "./Inspector";
import { markdownOptions, pointsOf } from "./options";
import { sideStatementsOf } from "./statements";

/** A text shown beside the answer, with its citations live and what code found amiss in it marked. */
export function SideText({ run, text }: { run: Run; text: string }) {
  const id = useId();
  const { points, options } = useMemo(() => {
    const statements = sideStatementsOf(text, run.side_evidence);
    const points = pointsOf(id, text, statements);
    return { points, options: markdownOptions(run, statements, points) };
  }, [id, run, text]);
  return (
    <Inspector run={run} points={points}>
      <Markdown compact text={text} options={options} />
    </Inspector>
  );
}
