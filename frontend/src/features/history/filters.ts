import type { Schemas } from "@/api";

export type Summary = Schemas["RunSummary"];

const DAY_MS = 86_400_000;
const PERIOD_DAYS = { any: Infinity, day: 1, week: 7, month: 30 };

export interface Filters {
  mode: Summary["mode"] | "any";
  status: Summary["status"] | "any";
  cost: ReturnType<typeof costBand> | "any";
  period: keyof typeof PERIOD_DAYS;
}

export const NO_FILTER: Filters = { mode: "any", status: "any", cost: "any", period: "any" };

function costBand(usd: string | null) {
  if (usd === null) return "unknown";
  return Number(usd) < 0.05 ? "low" : Number(usd) <= 0.2 ? "medium" : "high";
}

export function inPeriod(run: Summary, period: Filters["period"], now: number): boolean {
  return now - Date.parse(run.created_at) <= PERIOD_DAYS[period] * DAY_MS;
}

export function matches(run: Summary, { mode, status, cost, period }: Filters, now: number): boolean {
  return (
    ["any", run.mode].includes(mode) &&
    ["any", run.status].includes(status) &&
    ["any", costBand(run.cost_usd)].includes(cost) &&
    inPeriod(run, period, now)
  );
}
