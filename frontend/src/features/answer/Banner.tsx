import { Slot } from "@/app";
import { costText } from "@/features/runs/cost";
import type { Run } from "@/features/runs/queries";
import { StatusBadge } from "@/features/runs/StatusBadge";
import { labelOf, useFormat, useStrings, vocabulary } from "@/i18n";
import { Muted, Row } from "@/ui";
import styles from "./Answer.module.css";
import { IndexButton } from "./ControlIndex";
import { castOf } from "./layout";
import { text } from "./strings";

export function Banner({ run }: { run: Run }) {
  const t = useStrings(text);
  const v = useStrings(vocabulary);
  const format = useFormat();
  const reviewer = run.control_index && run.rounds.at(-1)?.audit.model;
  const figures = [
    `${t.cost} ${costText(run, format)}`,
    format.duration(run.duration_ms),
    run.answer !== null && !run.control_index && t.noIndex,
  ];
  return (
    <div className={styles.banner} role="group" aria-label={t.banner}>
      {run.control_index && <IndexButton index={run.control_index} />}
      <div className={styles.summary}>
        <Row>
          <strong>{v.mode[run.mode]}</strong>
          {run.status !== "completed" && <StatusBadge status={run.status} />}
          <Muted small>{figures.filter(Boolean).join(" · ")}</Muted>
        </Row>
        <ul role="list" className={styles.cast}>
          {castOf(run.players).map(([role, models]) => (
            <li key={role}>
              <b>{labelOf({ ...v.role, ...t.benches }, role)}</b> {models.join(", ")}
            </li>
          ))}
        </ul>
        {reviewer && <Slot name="reviewerRecord" model={reviewer} />}
      </div>
    </div>
  );
}
