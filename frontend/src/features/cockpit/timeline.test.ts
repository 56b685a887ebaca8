import { expect, test } from "vitest";
import { timeline } from "./timeline";

const call = (startMs: number, duration_ms: number | null) => ({
  started_at: new Date(startMs).toISOString(),
  duration_ms,
  status: duration_ms === null ? "open" : "ok",
});
const spans = (...given: Parameters<typeof timeline>) =>
  timeline(...given).map(({ start, length }) => [start, length]);

test("parallel calls overlap, and an open one reaches to now", () => {
  expect(spans([call(0, 2000), call(0, 1000), call(2000, null)], 4000)).toEqual([
    [0, 0.5],
    [0, 0.25],
    [0.5, 0.5],
  ]);
});

test("the day before a resume does not flatten the calls", () => {
  expect(spans([call(0, 4000), call(86_400_000, 4000)], 0)).toEqual([
    [0, 0.4],
    [0.6, 0.4],
  ]);
});
