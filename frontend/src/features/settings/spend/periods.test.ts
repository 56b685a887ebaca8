import { expect, test } from "vitest";
import { daysOf, monthEnd, periodOf, trajectory } from "./periods";

test("periods cross the new year in UTC", () => {
  const now = new Date("2028-01-01T00:30:00Z");
  expect(periodOf("month", now)).toEqual({ since: "2028-01-01", until: "2028-01-01" });
  expect(periodOf("lastMonth", now)).toEqual({ since: "2027-12-01", until: "2027-12-31" });
  expect(daysOf(periodOf("days90", now))).toHaveLength(90);
  expect(monthEnd("2028-02-03")).toBe("2028-02-29");
});

test("the projection starts where the spend stops", () => {
  expect(trajectory([1, null, 2], 5, 5)).toEqual({
    spent: [1, 1, 3, null, null],
    ahead: [null, null, 3, 4, 5],
  });
  expect(trajectory([1, 1], 2, 2).ahead).toEqual([null, 2]);
});
