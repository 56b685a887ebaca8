import { useSyncExternalStore } from "react";

export interface Remembered<T> {
  get: () => T;
  set: (value: T) => void;
  subscribe: (listener: () => void) => () => void;
}

type Place = "localStorage" | "sessionStorage";

/**
 * A value that the browser keeps. A stored value that `accepts` refuses gives way to `initial`,
 * and where storage is denied the value lasts as long as the page.
 */
export function remembered<T>(
  name: string,
  initial: T,
  accepts: (stored: unknown) => boolean = (stored) => typeof stored === typeof initial,
  place: Place = "localStorage",
): Remembered<T> {
  const key = `conclave.${name}`;
  const listeners = new Set<() => void>();
  const stored = read(place, key);
  let current = stored != null && accepts(stored) ? (stored as T) : initial;
  return {
    get: () => current,
    set(value) {
      current = value;
      write(place, key, value);
      listeners.forEach((listener) => listener());
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useRemembered<T>(value: Remembered<T>): [T, (value: T) => void] {
  return [useSyncExternalStore(value.subscribe, value.get, value.get), value.set];
}

export function oneOf(choices: readonly unknown[]): (stored: unknown) => boolean {
  return (stored) => choices.includes(stored);
}

function read(place: Place, key: string): unknown {
  try {
    return JSON.parse(globalThis[place].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

function write(place: Place, key: string, value: unknown): void {
  try {
    globalThis[place].setItem(key, JSON.stringify(value));
  } catch {
    // Storage is denied or full: the value in memory still serves this page.
  }
}
