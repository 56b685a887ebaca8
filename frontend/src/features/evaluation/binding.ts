import type { ApiError } from "@/api";

type Faults = ApiError["fields"];

export interface Bound<T> {
  value: T;
  onChange: (value: T) => void;
  /** Those that the server found in this value, with paths relative to it. */
  faults: Faults;
}

/** One field or item of a bound value. */
export function part<T, Key extends keyof T & (string | number)>(whole: Bound<T>, key: Key): Bound<T[Key]> {
  const { value, onChange, faults } = whole;
  const prefix = `${key}.`;
  return {
    value: value[key],
    onChange: (changed) => onChange(Object.assign(structuredClone(value) as T & object, { [key]: changed })),
    faults: faults
      .filter(({ field }) => `${field}.`.startsWith(prefix))
      .map(({ field, message }) => ({ field: field.slice(prefix.length), message })),
  };
}

/** A control's props. A list is typed one item a line, so a fault in an item is told by its line. */
export function control<T>({ value, onChange, faults: [fault] }: Bound<T>, line: (n: number) => string) {
  if (!fault) return { value, onChange };
  const item = Number.parseInt(fault.field);
  const said = Number.isNaN(item) ? fault.message : `${line(item + 1)} ${fault.message}`;
  return { value, onChange, error: said.charAt(0).toUpperCase() + said.slice(1) };
}
