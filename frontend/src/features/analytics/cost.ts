import { useFormat } from "@/i18n";

export interface Spent {
  cost_usd: string | null;
  unknown_cost_calls: number;
}

/** A sum that leaves out unreported costs reads as a lower bound. */
export function useCost(): (spent: Spent) => string {
  const { money } = useFormat();
  return ({ cost_usd, unknown_cost_calls }) =>
    unknown_cost_calls && cost_usd !== null ? `≥\u00a0${money(cost_usd)}` : money(cost_usd);
}

export function knownCost({ cost_usd }: Spent): number | null {
  return cost_usd === null ? null : Number(cost_usd);
}
