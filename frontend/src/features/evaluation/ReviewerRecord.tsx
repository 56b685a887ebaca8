import { count, strings, useFormat, useStrings } from "@/i18n";
import { Muted } from "@/ui";
import { useRateWords } from "./Marks";
import { useRecord } from "./queries";
import { terms } from "./terms";

const text = strings({
  en: {
    record: (model: string, cases: number, day: string) =>
      `${model} as a reviewer, on ${count.en(cases, "test case", "test cases")} (${day}).`,
    rate: (name: string, value: string) => `${name}: ${value}.`,
    stale: "The reviewer’s prompt or temperature has changed since.",
    failed: "The reviewer’s measured record could not be read.",
  },
  fr: {
    record: (model, cases, day) =>
      `${model} comme relecteur, sur ${count.fr(cases, "cas de test", "cas de test")} (${day}).`,
    rate: (name, value) => `${name} : ${value}.`,
    stale: "Le prompt ou la température du relecteur a changé depuis.",
    failed: "Les mesures du relecteur n’ont pas pu être lues.",
  },
});

/** A model's measured rates with their intervals, or nothing if it was never measured. */
export default function ReviewerRecord({ model }: { model: string }) {
  const t = { ...useStrings(terms), ...useStrings(text) };
  const format = useFormat();
  const words = useRateWords();
  const { data: record, error } = useRecord(model);
  if (!record) return error && <Muted small>{t.failed}</Muted>;
  const rate = (name: string, { value, interval }: ReturnType<typeof words>) =>
    t.rate(name, interval ? `${value} (${interval})` : value);
  return (
    <Muted small>
      {t.record(model, record.cases, format.date(record.measured_at))}{" "}
      {rate(t.detection, words(record.detection))} {rate(t.falseAlarms, words(record.false_alarms))}{" "}
      {!record.current && t.stale}
    </Muted>
  );
}
