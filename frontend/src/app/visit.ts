import { type Remembered, remembered } from "@/lib/remembered";
import type { Account } from "./account";
import { ACCOUNT_KEY, queryClient } from "./queries";

const kept = new Map<string, Remembered<unknown>>();

/** A value that outlives a reload but not the tab, and that another account in this tab does not see. */
export function forThisVisit<T>(name: string, initial: T): Remembered<T> {
  const key = `${queryClient.getQueryData<Account | null>(ACCOUNT_KEY)?.id}.${name}`;
  if (!kept.has(key)) kept.set(key, remembered<unknown>(key, initial, undefined, "sessionStorage"));
  return kept.get(key) as Remembered<T>;
}
