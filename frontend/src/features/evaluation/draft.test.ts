import { expect, test } from "vitest";
import { type Draft, toCase, toDraft } from "./draft";

const draft: Draft = {
  pattern: "P1",
  domain: "law",
  language: "fr",
  question: "?",
  answer: "!",
  sources: [],
  defects: [{ summary: "Périmé", passages: "sept jours\n\n", keywords: "délai, jours ;\n3,5 % ; périm" }],
};

test("keywords split on commas and semicolons, but not on a decimal comma", () => {
  expect(toCase(draft).defects).toEqual([
    {
      summary: "Périmé",
      passages: ["sept jours"],
      keywords: [
        ["délai", "jours"],
        ["3,5 %", "périm"],
      ],
    },
  ]);
});

test("editing a case without typing changes nothing", () => {
  expect(toCase(toDraft(toCase(draft)))).toEqual(toCase(draft));
});

test("a control is saved without the defects that the form hides", () => {
  expect(toCase({ ...draft, pattern: "P7" })).toMatchObject({ verdict: "approve", defects: [] });
});
