import { forThisVisit } from "@/app";
import { useRemembered } from "@/lib/remembered";

interface Bound<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

export interface Edits<T> {
  /** What is saved, under what was changed. */
  value: T;
  dirty: boolean;
  set: (changes: Partial<T>) => void;
  discard: () => void;
  /** The `value` and `onChange` of one field. */
  bind: <Key extends keyof T>(key: Key) => Bound<T[Key]>;
  /** For a number, which is null while its field is empty. The browser lets no form go in that state. */
  bindRequired: <Key extends keyof T>(key: Key) => Bound<T[Key] | null> & { required: true };
}

/**
 * A form's unsaved changes, kept under `name` until the tab closes, so that leaving the page loses none.
 * Fields left alone follow `saved`.
 */
export function useEdits<T extends object>(name: string, saved: T): Edits<T> {
  const kept = forThisVisit<Partial<T>>(`edits.${name}`, {});
  const [changes] = useRemembered(kept);
  const differing = (fields: Partial<T>) =>
    Object.entries(fields).filter(([key, field]) => !same(field, saved[key as keyof T]));
  const value = { ...saved, ...changes };
  const set = (more: Partial<T>) =>
    kept.set(Object.fromEntries(differing({ ...kept.get(), ...more })) as Partial<T>);
  const bind = <Key extends keyof T>(key: Key) => ({
    value: value[key],
    onChange: (field: unknown) => set({ [key]: field } as Partial<T>),
  });
  return {
    value,
    dirty: differing(changes).length > 0,
    set,
    discard: () => kept.set({}),
    bind,
    bindRequired: (key) => ({ ...bind(key), required: true }),
  };
}

function same(first: unknown, second: unknown): boolean {
  return JSON.stringify(first) === JSON.stringify(second);
}
