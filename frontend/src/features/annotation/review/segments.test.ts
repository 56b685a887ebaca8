import { expect, test } from "vitest";
import { byPage, segments } from "./segments";

const at = (start: number, end: number, page = 1, end_page = page) => ({ page, start, end_page, end });

test("overlapping annotations share a stretch, the shortest first", () => {
  const long = at(0, 9);
  const short = at(3, 6);
  expect(segments("Le client paie", 1, [long, short])).toEqual([
    { text: "Le ", covering: [long] },
    { text: "cli", covering: [short, long] },
    { text: "ent", covering: [long] },
    { text: " paie", covering: [] },
  ]);
});

test("offsets count code points", () => {
  expect(segments("🙂 oui non", 1, [at(2, 5)]).map(({ text }) => text)).toEqual(["🙂 ", "oui", " non"]);
});

test("an annotation over a page break shows on both pages", () => {
  const across = at(3, 2, 1, 2);
  expect([...byPage([across]).keys()]).toEqual([1, 2]);
  expect(segments("Il paie", 1, [across])[1]?.text).toBe("paie");
  expect(segments("le loyer", 2, [across])[0]).toEqual({ text: "le", covering: [across] });
});
