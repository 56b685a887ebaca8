import { expect, test } from "vitest";
import { locate, matches, type Span } from "./locate";

const cut = (page: string, spans: Span[]) => spans.map(({ start, end }) => page.slice(start, end));

test("a passage is found across line breaks, hyphens, case and accents", () => {
  const page = "🏛 Article 4.\nLe délai de\n  pré-\navis est d’un mois. Fin.";
  expect(cut(page, locate(page, "le delai de préavis est d'un mois."))).toEqual([
    "Le délai de\n  pré-\navis est d’un mois.",
  ]);
});

test("a passage that is not there marks nothing", () => {
  expect(locate("Un mois.", "deux mois")).toEqual([]);
  expect(locate("Un mois.", " ")).toEqual([]);
});

test("a link's address does not stand in the way", () => {
  const page = "Voir le décret du 3 mai";
  expect(cut(page, locate(page, "le décret <https://example.org/a> du 3"))).toEqual(["le décret du 3"]);
});

test("a row whose cells are drawn apart is found cell by cell", () => {
  const page = "Voirie 900,00 Cantine (régie) 640,00 900,00";
  expect(cut(page, locate(page, "Cantine\t900,00"))).toEqual(["Cantine", "900,00"]);
  expect(locate(page, "Cantine\t900,00")[1]?.start).toBe(page.lastIndexOf("900"));
});

test("a search marks its phrase, or else its words", () => {
  const page = "Le loyer est dû. Employer le loyer payé.";
  expect(cut(page, matches(page, "loyer"))).toEqual(["loyer", "loyer"]);
  expect(cut(page, matches(page, "paye les loyers"))).toEqual(["payé", "loyer", "loyer"]);
});
