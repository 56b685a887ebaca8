import type { Schemas } from "@/api";
import { forThisVisit } from "@/app";

type Run = Schemas["Run"];
export type Spent = Pick<Run, "cost_usd" | "unknown_cost_calls">;

/** What each run launched from this tab has cost so far. */
export function visitRuns() {
  return forThisVisit<Record<string, Spent & { running: boolean }>>("runs", {});
}

export function countInVisit({ id, cost_usd, unknown_cost_calls, status }: Run): void {
  visitRuns().set({
    ...visitRuns().get(),
    [id]: { cost_usd, unknown_cost_calls, running: status === "running" },
  });
}

export function updateInVisit(run: Run): void {
  if (run.id in visitRuns().get()) countInVisit(run);
}

/** A deleted run will cost no more, but what it did cost was still spent. */
export function settleInVisit(id: string): void {
  const spent = visitRuns().get()[id];
  if (spent) visitRuns().set({ ...visitRuns().get(), [id]: { ...spent, running: false } });
}
