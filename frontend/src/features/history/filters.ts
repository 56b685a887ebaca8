import { useState } from "react";
import { NavigationType, useLocation, useNavigationType, useSearchParams } from "react-router";
import type { Schemas } from "@/api";
import { vocabulary } from "@/i18n";
import { text } from "./strings";

export type Summary = Schemas["RunSummary"];

export const PERIOD_DAYS = { day: 1, week: 7, month: 30 };
const SORTS = { cost: true, "-cost": true, score: true, "-score": true };

export interface Filters {
  q: string;
  mode?: Summary["mode"];
  status?: Summary["status"];
  cost?: keyof typeof text.en.costs;
  period?: keyof typeof PERIOD_DAYS;
  sort?: keyof typeof SORTS;
}

/** The filters and the opened run stand in the address, so that Back and a reload bring them back. */
export function useHistoryAddress() {
  const [parameters, setParameters] = useSearchParams();
  const q = parameters.get("q") ?? "";
  // The address follows each keystroke too late to be the field's value.
  const [words, setWords] = useState(q);
  const [location, arrival] = [useLocation(), useNavigationType()];
  const [seen, setSeen] = useState(location);
  if (seen !== location) {
    setSeen(location);
    if (arrival !== NavigationType.Replace) setWords(q);
  }
  const among = <Key extends string>(name: string, choices: Record<Key, unknown>) =>
    (Object.keys(choices) as Key[]).find((key) => key === parameters.get(name));
  const filters: Filters = {
    q: words,
    mode: among("mode", vocabulary.en.mode),
    status: among("status", vocabulary.en.status),
    cost: among("cost", text.en.costs),
    period: among("period", PERIOD_DAYS),
    sort: among("sort", SORTS),
  };
  const opened = parameters.get("run");
  const go = (to: Filters, run: string | null, replace: boolean) => {
    setWords(to.q);
    const given = Object.entries({ ...to, run }).filter((entry): entry is [string, string] => !!entry[1]);
    setParameters(given, { replace });
  };
  return {
    filters,
    opened,
    filter: (to: Filters) => go(to, opened, true),
    open: (run: string | null) => go(filters, run, false),
  };
}
