import { expect, test } from "vitest";
import { ticks } from "./charts/scale";
import { sorted } from "./sorting";

test("unknown values sort last in both directions", () => {
  expect(sorted([2, null, 10], (value) => value)).toEqual([2, 10, null]);
  expect(sorted([2, null, 10], (value) => value, true)).toEqual([10, 2, null]);
});

test("a chart's scale is round and covers the highest value", () => {
  expect(ticks(0.37)).toEqual([0, 0.1, 0.2, 0.3, 0.4]);
  expect(ticks(100)).toEqual([0, 20, 40, 60, 80, 100]);
  expect(ticks(0)).toEqual([0, 1]);
});
