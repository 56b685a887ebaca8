import { count, strings, useFormat, useStrings } from "@/i18n";
import { Muted } from "@/ui";
import { useRateWords } from "./Marks";
import { useRecord } from "./queries";

const text = strings({
  en: {
    record: (cases: number, day: string, rates: string) =>
      `Reviewer tested on ${count.en(cases, "case", "cases")}, ${day}: ${rates}.`,
    detection: (share: string) => `${share} of defects found`,
    false_alarms: (share: string) => `${share} false alarms`,
    unfinished: (cases: number, day: string) =>
      `The reviewer’s test of ${day} is incomplete (${count.en(cases, "case", "cases")}): its reliability is not known yet.`,
    brackets: "In brackets, the 95% interval",
    stale: "Its prompt or temperature has changed since.",
    failed: "The reviewer’s measured record could not be read.",
  },
  fr: {
    record: (cases, day, rates) =>
      `Relecteur testé sur ${count.fr(cases, "cas", "cas")} le ${day} : ${rates}.`,
    detection: (share) => `${share} des défauts détectés`,
    false_alarms: (share) => `${share} de fausses alertes`,
    unfinished: (cases, day) =>
      `Le test du relecteur du ${day} est incomplet (${count.fr(cases, "cas", "cas")})\u00a0: sa fiabilité n’est pas encore connue.`,
    brackets: "Entre parenthèses, l’intervalle à 95 %",
    stale: "Son prompt ou sa température a changé depuis.",
    failed: "Les mesures du relecteur n’ont pas pu être lues.",
  },
});

/** A model's measured rates with their intervals, once a campaign has covered every pattern; or nothing if it was never measured. */
export default function ReviewerRecord({ model }: { model: string }) {
  const t = useStrings(text);
  const format = useFormat();
  const words = useRateWords();
  const { data: record, error } = useRecord(model);
  if (!record) return error && <Muted small>{t.failed}</Muted>;
  if (!record.complete)
    return <Muted small>{t.unfinished(record.cases, format.date(record.measured_at))}</Muted>;
  const rates = (["detection", "false_alarms"] as const).flatMap((name) => {
    const { value, interval } = words(record[name]);
    return interval ? [`${t[name](value)} (${interval})`] : [];
  });
  return (
    <Muted small>
      <span title={t.brackets}>
        {t.record(record.cases, format.date(record.measured_at), rates.join(", "))}
      </span>{" "}
      {!record.current && t.stale}
    </Muted>
  );
}
