import { expect, test } from "vitest";
import { locate } from "./locate";

test("a passage is found across line breaks, case and accents", () => {
  const page = "🏛 Article 4.\nLe délai de\n  préavis est d’un mois. Fin.";
  const found = locate(page, "le delai de préavis est d'un mois.");
  expect(page.slice(found?.start, found?.end)).toBe("Le délai de\n  préavis est d’un mois.");
});

test("a passage that is not there marks nothing", () => {
  expect(locate("Un mois.", "deux mois")).toBeUndefined();
  expect(locate("Un mois.", " ")).toBeUndefined();
});
