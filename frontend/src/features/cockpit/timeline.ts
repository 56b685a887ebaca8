/** Shares of the whole timeline, from 0 to 1. */
export interface Span {
  start: number;
  length: number;
}

interface Timed {
  started_at: string;
  duration_ms: number | null;
  status: string;
}

/** A longer pause, such as the days before a resume, would squeeze every call to a sliver. */
const LONGEST_PAUSE_MS = 2000;

/** Lays calls, given in the order they started, along one axis: those that ran together overlap. */
export function timeline<Call extends Timed>(calls: readonly Call[], now: number): (Span & { call: Call })[] {
  let skipped = Date.parse(calls[0]?.started_at ?? "");
  let end = 0;
  const spans = calls.map((call) => {
    const began = Date.parse(call.started_at);
    skipped += Math.max(began - skipped - end - LONGEST_PAUSE_MS, 0);
    const length = call.duration_ms ?? (call.status === "open" ? Math.max(now - began, 0) : 0);
    end = Math.max(end, began - skipped + length);
    return { call, start: began - skipped, length };
  });
  return spans.map(({ call, start, length }) => ({
    call,
    start: start / (end || 1),
    length: length / (end || 1),
  }));
}
