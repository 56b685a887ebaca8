import { expect, test } from "vitest";
import { formats } from "@/i18n";
import { costText, total } from "./cost";

const known = { cost_usd: "0.25", unknown_cost_calls: 0 };
const unknown = { cost_usd: null, unknown_cost_calls: 2 };

test.each([
  [[], "$0.00"],
  [[known, known], "$0.50"],
  [[known, unknown], "≥\u00a0$0.25"],
  [[unknown], "unavailable"],
])("a total never passes an unknown off as zero (%#)", (runs, shown) => {
  expect(costText(total(runs), formats("en"))).toBe(shown);
});
