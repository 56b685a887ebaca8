import { expect, test } from "vitest";
import { formats, strings } from ".";

const plain = (text: string) => text.replace(/\s/g, " ");

test("an unknown cost is never a zero, and a tiny one is never rounded to it", () => {
  const { money } = formats("en");
  expect([money(null), money("0"), money("0.00002"), money("0.0042"), money("12.345")]).toEqual([
    "unavailable",
    "$0.00",
    "< $0.0001",
    "$0.0042",
    "$12.35",
  ]);
});

test("French figures take a decimal comma", () => {
  const { money, duration } = formats("fr");
  expect([money("0.06"), duration(1500), duration(119_900)].map(plain)).toEqual([
    "0,06 $",
    "1,5 s",
    "2 min 0 s",
  ]);
});

test("the first of a French month is « 1er »", () => {
  expect(["2008-05-01", "2008-05-11"].map(formats("fr").date)).toEqual(["1er mai 2008", "11 mai 2008"]);
});

test("French punctuation stays with its word", () => {
  const { fr } = strings({
    en: { ask: (name: string) => `${name}?` },
    fr: { ask: (name) => `« ${name} » ?` },
  });
  expect(fr.ask("oui")).toBe("«\u00a0oui\u00a0»\u00a0?");
});
