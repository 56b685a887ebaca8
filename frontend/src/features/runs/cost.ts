import type { Formats } from "@/i18n";
import type { Spent } from "./visit";

/** A sum that leaves out calls of unknown cost is only a floor. */
export function costText({ cost_usd, unknown_cost_calls }: Spent, format: Formats): string {
  return `${cost_usd !== null && unknown_cost_calls > 0 ? "≥\u00a0" : ""}${format.money(cost_usd)}`;
}

export function total(runs: readonly Spent[]): Spent {
  const known = runs.reduce((sum, run) => sum + Number(run.cost_usd), 0);
  const unknown = runs.reduce((sum, run) => sum + run.unknown_cost_calls, 0);
  return { cost_usd: unknown > 0 && known === 0 ? null : String(known), unknown_cost_calls: unknown };
}
