import { expect, test } from "vitest";
import { castOf, conclusionStart, saidOnce } from "./layout";

test("a dossier's own recommendation is not taken for the council's", () => {
  const answer = "## Recommandation\n\nLongue.\n\n## Recommandation\n\nOui.\n\n## Premier pas\n\nAppeler.";
  expect(answer.slice(conclusionStart(answer))).toMatch(/^## Recommandation\n\nOui/);
  expect(conclusionStart("Avis.\n## La recommandation\n\nOui.")).toBe("Avis.\n".length);
  expect(conclusionStart("No heading")).toBe("No heading".length);
});

test("a panel is named once, with the fallback that stood in for a critic", () => {
  const players = [
    { role: "debater", model: "a" },
    { role: "critic", model: "a" },
    { role: "critic", model: "b" },
    { role: "arbiter", model: "c" },
  ];
  expect(castOf(players)).toEqual([
    ["panel", ["a", "b"]],
    ["arbiter", ["c"]],
  ]);
});

test("a cause is not listed beside the reservation that quotes it", () => {
  const messages = ["The limit was reached.", "No review. The limit was reached.", "No source."];
  const kept = saidOnce(messages.map((message) => ({ message })));
  expect(kept.map(({ message }) => message)).toEqual(messages.slice(1));
});
