/**
 * Rounds amounts to `digits` decimals so that they add up to their rounded total. Those that rounding down
 * would cut the most are rounded up.
 */
export function apportion(amounts: readonly number[], total: number, digits: number): number[] {
  const unit = 10 ** digits;
  const shown = total.toLocaleString("en", { useGrouping: false, maximumFractionDigits: digits });
  const parts = amounts.map((amount) => ({ units: Math.floor(amount * unit), cut: (amount * unit) % 1 }));
  const missing = parts.reduce((left, { units }) => left - units, Math.round(Number(shown) * unit));
  const raised = parts.toSorted((first, second) => second.cut - first.cut).slice(0, Math.max(missing, 0));
  return parts.map((part) => (part.units + Number(raised.includes(part))) / unit);
}
