import { useQueries } from "@tanstack/react-query";
import { costText, total } from "@/features/runs/cost";
import { runQuery } from "@/features/runs/queries";
import { visitRuns } from "@/features/runs/visit";
import { useFormat, useStrings } from "@/i18n";
import { useRemembered } from "@/lib/remembered";
import styles from "./Conversation.module.css";
import { text } from "./strings";

export function VisitCost() {
  const t = useStrings(text);
  const format = useFormat();
  const [runs] = useRemembered(visitRuns());
  // A run goes on spending after its conversation has been left.
  useQueries({
    queries: Object.keys(runs)
      .filter((id) => runs[id]?.running)
      .map(runQuery),
  });
  if (Object.keys(runs).length === 0) return null;
  return (
    <span className={styles.visit} title={t.visitHint}>
      {t.visit} {costText(total(Object.values(runs)), format)}
    </span>
  );
}
