import { expect, test } from "vitest";
import { formats } from "@/i18n";
import { sharesOf } from "./cost";

const spent = (cost_usd: string | null, unknown_cost_calls = 0) => ({ cost_usd, unknown_cost_calls });

test.each([
  ["3.702", ["1.234", "1.234", "1.234"], ["$1.24", "$1.23", "$1.23"]],
  ["1.005", ["0.575", "0.43"], ["$0.58", "$0.43"]],
  ["0.0138", ["0.0046", "0.0046", "0.0046"], ["$0.005", "$0.005", "$0.004"]],
  ["12.291", ["12.29", "0.001", "0"], ["$12.29", "< $0.01", "$0.00"]],
])("the rows of %s add up to it as shown", (total, costs, shown) => {
  const rows = costs.map((cost) => spent(cost));
  expect(rows.map(sharesOf(rows, spent(total), formats("en")))).toEqual(shown);
});

test("a row with unreported calls is a lower bound, or unknown", () => {
  const rows = [spent("0.5", 1), spent(null, 1)];
  expect(rows.map(sharesOf(rows, spent("0.5", 2), formats("en")))).toEqual(["≥\u00a0$0.50", "unavailable"]);
});
