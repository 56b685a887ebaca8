import { type Formats, moneyDigits, useFormat } from "@/i18n";
import { apportion } from "./shares";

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

/** Writes the cost of one of `rows`, as precisely as their total is written, so that they add up on screen. */
export function sharesOf(rows: readonly Spent[], total: Spent, { money }: Formats): (row: Spent) => string {
  const sum = Number(total.cost_usd);
  const digits = moneyDigits(sum);
  const rounded = apportion(
    rows.map(({ cost_usd }) => Number(cost_usd)),
    sum,
    digits,
  );
  return (row) => {
    if (row.cost_usd === null) return money(null);
    const usd = rounded[rows.indexOf(row)];
    if (row.unknown_cost_calls) return `≥\u00a0${money(usd)}`;
    return usd === 0 && Number(row.cost_usd) > 0 ? `< ${money(10 ** -digits)}` : money(usd);
  };
}
