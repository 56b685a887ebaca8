import { useEffect, useRef, useState } from "react";
import { strings, useLanguage, useStrings } from "@/i18n";
import { type Labelled, TextField } from "./Fields";
import { readNumber, writeNumber } from "./numbers";

const text = strings({
  en: {
    decimal: "Enter a number, such as 0.5 or 1500.",
    whole: "Enter a whole number.",
    least: (min: string) => `Enter ${min} or more.`,
    most: (max: string) => `Enter ${max} or less.`,
  },
  fr: {
    decimal: "Saisissez un nombre, comme 0,5 ou 1500.",
    whole: "Saisissez un nombre entier.",
    least: (min) => `Saisissez au moins ${min}.`,
    most: (max) => `Saisissez au plus ${max}.`,
  },
});

interface NumberFieldProps extends Labelled {
  value: number | null;
  onChange: (value: number | null) => void;
  min?: number;
  max?: number;
  /** `any` allows decimals. */
  step?: string;
  required?: boolean;
  disabled?: boolean;
  placeholder?: string;
  className?: string;
}

/**
 * An empty field is null. Text that is no number leaves the value as it was, and like a number out of range it
 * holds back the enclosing `Form`. The browser's own number field would drop a comma and read "0,01" as 1.
 */
export function NumberField({ value, onChange, min, max, step, error, ...rest }: NumberFieldProps) {
  const t = useStrings(text);
  const language = useLanguage();
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState<{ text: string; value: number | null; unreadable: boolean }>();
  const [judged, setJudged] = useState(false);
  const whole = step !== "any";
  const current = typed?.value === value ? typed : undefined;

  function faultOf() {
    if (current?.unreadable) return whole ? t.whole : t.decimal;
    if (value === null) return undefined;
    if (whole && !Number.isInteger(value)) return t.whole;
    if (min !== undefined && value < min) return t.least(writeNumber(min, language));
    return max !== undefined && value > max ? t.most(writeNumber(max, language)) : undefined;
  }

  function change(text: string) {
    const read = readNumber(text, language, whole);
    const unreadable = Number.isNaN(read);
    setTyped({ text, value: unreadable ? value : read, unreadable });
    setJudged(unreadable);
    if (!unreadable) onChange(read);
  }

  const fault = faultOf();
  useEffect(() => input.current?.setCustomValidity(fault ?? ""), [fault]);
  return (
    <TextField
      {...rest}
      ref={input}
      inputMode={whole ? "numeric" : "decimal"}
      autoComplete="off"
      value={current?.text ?? writeNumber(value, language)}
      // A number that is being typed passes through values out of range.
      error={(judged ? fault : undefined) ?? error}
      onChange={change}
      onBlur={() => setJudged(true)}
      onInvalid={() => setJudged(true)}
    />
  );
}
