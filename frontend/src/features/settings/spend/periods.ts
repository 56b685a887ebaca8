/** Days are whole and in UTC, as the ledger's are. */

const DAY_MS = 86_400_000;

export type Preset = "month" | "lastMonth" | "days30" | "days90";

export interface Period {
  since: string;
  until: string;
}

function day(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function periodOf(preset: Preset, now: Date): Period {
  const [year, month, time] = [now.getUTCFullYear(), now.getUTCMonth(), now.getTime()];
  if (preset === "lastMonth")
    return { since: day(Date.UTC(year, month - 1)), until: day(Date.UTC(year, month, 0)) };
  const start = { month: Date.UTC(year, month), days30: time - 29 * DAY_MS, days90: time - 89 * DAY_MS }[
    preset
  ];
  return { since: day(start), until: day(time) };
}

export function daysOf({ since, until }: Period): string[] {
  const length = (Date.parse(until) - Date.parse(since)) / DAY_MS + 1;
  return Array.from({ length }, (_, offset) => day(Date.parse(since) + offset * DAY_MS));
}

export function monthEnd(within: string): string {
  const date = new Date(within);
  return day(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + 1, 0));
}

/** The running total of `daily`, and a straight line from its last point to `projected` on day `length`. */
export function trajectory(daily: readonly (number | null)[], projected: number, length: number) {
  let total = 0;
  const spent = daily.map((cost) => (total += cost ?? 0));
  const today = spent.length - 1;
  const pace = (projected - total) / Math.max(1, length - 1 - today);
  return {
    spent: Array.from({ length }, (_, position) => spent[position] ?? null),
    ahead: Array.from({ length }, (_, position) =>
      position < today ? null : total + pace * (position - today),
    ),
  };
}
