import { Link } from "react-router";
import type { Schemas } from "@/api";
import { useFormat, useStrings } from "@/i18n";
import { Muted } from "@/ui";
import { useRateWords } from "../Marks";
import { useCheckerRecord } from "./queries";
import { text } from "./strings";

/** A model's measured rates with their intervals. One that was never measured says so. */
export default function CheckerRecord({ model }: { model: string }) {
  const t = useStrings(text);
  const format = useFormat();
  const words = useRateWords();
  const { data: record, error } = useCheckerRecord(model);
  if (record === undefined) return error && <Muted small>{t.unread}</Muted>;
  if (record === null) {
    return (
      <Muted small>
        {t.never} <Link to="/evaluation/checkers">{t.measure}</Link>
      </Muted>
    );
  }
  const told = (rate: Schemas["Rate"] | null) => {
    const { value, interval } = words(rate);
    return interval ? `${value} (${interval})` : value;
  };
  const day = format.date(record.measured_at);
  return (
    <Muted small>
      {t.record(record.claims, day, told(record.detection), told(record.false_alarms))}{" "}
      {!record.current && t.changed}
    </Muted>
  );
}
