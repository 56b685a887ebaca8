import { expect, test } from "vitest";
import { ticks } from "./charts/scale";
import { readNumber, writeNumber } from "./numbers";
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

test.each([
  ["0,01", "fr", false, 0.01],
  ["0,01", "en", false, 0.01],
  [" .5 $", "fr", false, 0.5],
  ["1\u202f500,25", "fr", false, 1500.25],
  ["1,500", "fr", false, 1.5],
  ["1,500", "en", false, NaN],
  ["1,500", "en", true, 1500],
  ["1,5,0", "fr", false, NaN],
  ["1e3", "en", true, NaN],
  ["$", "en", false, NaN],
  [" ", "en", false, null],
] as const)("%s typed in %s (whole: %s) reads as %s", (typed, language, whole, read) => {
  expect(readNumber(typed, language, whole)).toBe(read);
});

test("a number is shown so that it reads back the same", () => {
  expect([1500, 0.0000001].map((value) => writeNumber(value, "fr"))).toEqual(["1500", "0,0000001"]);
});
