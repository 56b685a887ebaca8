import { expect, test } from "vitest";
import { chapters, mentions } from "./chapters";

test("both languages have the same chapters, with the same figures", () => {
  const outline = (language: "en" | "fr") =>
    chapters[language].map(({ id, body }) => [
      id,
      body
        .replace(/(?<=\d)[,\s](?=\d{3}\b)/g, "")
        .match(/\d+/g)
        ?.sort(),
    ]);
  expect(chapters.en.length).toBeGreaterThan(10);
  expect(outline("fr")).toEqual(outline("en"));
});

test("the search ignores case and accents", () => {
  expect(chapters.fr.filter((chapter) => mentions(chapter, "LEGIFRANCE")).map(({ id }) => id)).toContain(
    "packs",
  );
});
