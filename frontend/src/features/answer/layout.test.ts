import { expect, test } from "vitest";
import { castOf, conclusionStart } from "./layout";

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
