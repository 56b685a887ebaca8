import { Info } from "lucide-react";
import { Slot } from "@/app";
import { costText } from "@/features/runs/cost";
import type { Run } from "@/features/runs/queries";
import { StatusBadge } from "@/features/runs/StatusBadge";
import { labelOf, useFormat, useLanguage, useMessage, useStrings, vocabulary } from "@/i18n";
import { Facts, Popover } from "@/ui";
import styles from "./Answer.module.css";
import { IndexButton } from "./ControlIndex";
import { castOf } from "./layout";
import { Legend } from "./proof/Legend";
import { text } from "./strings";

export function Banner({ run }: { run: Run }) {
  const t = useStrings(text);
  const v = useStrings(vocabulary);
  const format = useFormat();
  const language = useLanguage();
  const reviewer = run.control_index && run.rounds.at(-1)?.audit.model;
  const headline = run.coverage_text?.[language].replace(/(?<=\d) /g, "\u00a0");
  const written = run.answer !== null && !run.markup;
  return (
    <div className={styles.banner} role="group" aria-label={t.banner} data-answer-start>
      <div className={styles.summary}>
        {written && <p className={styles.headline}>{headline ?? t.noFinalCheck}</p>}
        {run.coverage && <Legend coverage={run.coverage} />}
        {written && <Caveats run={run} />}
      </div>
      {run.control_index && <IndexButton index={run.control_index} />}
      <div className={styles.facts}>
        <strong>{v.mode[run.mode]}</strong>
        {run.status !== "completed" && <StatusBadge status={run.status} />}
        <span>{`${t.cost} ${costText(run, format)} · ${format.duration(run.duration_ms)}`}</span>
        <Cast players={run.players} />
      </div>
      <div className={styles.record}>{reviewer && <Slot name="reviewerRecord" model={reviewer} />}</div>
    </div>
  );
}

/** What was not done, which a reader could not tell from the text. */
function Caveats({ run }: { run: Run }) {
  const t = useStrings(text);
  const message = useMessage();
  const declined = run.rounds.at(-1)?.audit.declined;
  const caveats = [
    run.sources.length + run.documents.length === 0 && t.nothingConsulted,
    ...run.diagnostics.filter(({ code }) => code === "reading_finished").map(message),
    !run.control_index && (declined ? t.declined : run.mode === "quick" ? t.notReviewed : t.noIndex),
  ];
  return caveats.filter(Boolean).map((caveat, position) => (
    <p key={position} className={styles.caveat}>
      <Info aria-hidden />
      {caveat}
    </p>
  ));
}

function Cast({ players }: Pick<Run, "players">) {
  const t = useStrings(text);
  const v = useStrings(vocabulary);
  if (players.length === 0) return null;
  const trigger = (
    <button type="button" className={styles.cast}>
      {t.models(new Set(players.map(({ model }) => model)).size)}
    </button>
  );
  const names = { ...v.role, ...t.benches };
  return (
    <Popover label={t.cast} trigger={trigger}>
      <Facts rows={castOf(players).map(([role, models]) => [labelOf(names, role), models.join(", ")])} />
    </Popover>
  );
}
