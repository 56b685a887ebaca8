import { expect, test } from "vitest";
import { blocksOf, boxesOf, pieces, textOf } from "./layout";
import { locate, type Span } from "./locate";

function shown(text: string, isCsv = false) {
  const cut = ({ start, end }: Span) => text.slice(start, end);
  return blocksOf(text, [{ level: 1, title: "Tarifs" }], isCsv).map((block) =>
    block.kind === "table" ? block.rows.map((row) => row.map(cut)) : `${block.kind}: ${cut(block.span)}`,
  );
}

test("a page has headings, tables with their empty cells, and notes", () => {
  expect(
    shown("Tarifs\n\t2025\t2026\nRepas\t\t3,20\n\nSigné le maire\n[1: …le maire] Par délégation"),
  ).toEqual([
    "heading: Tarifs",
    [
      ["", "2025", "2026"],
      ["Repas", "", "3,20"],
    ],
    "paragraph: Signé le maire",
    "note: [1: …le maire] Par délégation",
  ]);
});

test("a CSV is a table whatever its separator, and its quoted cells stay whole", () => {
  expect(shown('Budget\nObjet;Montant\n"Voirie; lot\n2";1,50', true)).toEqual([
    "paragraph: Budget",
    [
      ["Objet", "Montant"],
      ["Voirie; lot\n2", "1,50"],
    ],
  ]);
});

test("a mark that starts in one cell goes on in the next", () => {
  expect(pieces({ start: 4, end: 9 }, [{ start: 2, end: 6 }])).toEqual([
    { start: 4, end: 6, marked: true },
    { start: 6, end: 9, marked: false },
  ]);
});

test("a passage gets one box a line", () => {
  const words = ["Le", "loyer", "est", "dû", "demain"].map((text, rank) => {
    const [left, top] = [(rank % 3) / 4, rank < 3 ? 0 : 0.5];
    return { text, left, right: left + 0.125, top, bottom: top + 0.25 };
  });
  expect(boxesOf(words, locate(textOf(words), "loyer est dû"))).toEqual([
    { text: "loyer est", left: 0.25, right: 0.625, top: 0, bottom: 0.25 },
    { text: "dû", left: 0, right: 0.125, top: 0.5, bottom: 0.75 },
  ]);
});
