import type { Schemas } from "@/api";
import type { Span } from "./locate";

type Word = Schemas["Word"];

export type Block =
  | { kind: "heading"; level: number; span: Span }
  | { kind: "paragraph" | "note"; span: Span }
  | { kind: "table"; rows: Span[][] };

const NOTE = /^\[(\S+: …[^\]]*|Notes)\] /;
const SEPARATORS = ["\t", ";", "|", ","];

/** The headings, paragraphs, notes and tables of a page's text. */
export function blocksOf(text: string, headings: Schemas["PageHeading"][], isCsv = false): Block[] {
  const separator = isCsv ? separatorOf(text) : "\t";
  const lines = [...text.matchAll(isCsv ? /(?:"[^"]*"|.)+/g : /.+/g)].filter(([line]) => line.trim());
  const blocks: Block[] = [];
  lines.forEach(({ 0: line, index: start }, rank) => {
    const span = { start, end: start + line.length };
    const heading = headings.find(({ title }) => title === line.trim().split(/\s+/).join(" "));
    const isRow = (other?: RegExpExecArray) => other?.[0].includes(separator);
    const last = blocks.at(-1);
    if (heading) blocks.push({ kind: "heading", level: heading.level, span });
    else if (!isRow(lines[rank]) || !(last?.kind === "table" || isRow(lines[rank + 1])))
      blocks.push({ kind: NOTE.test(line) ? "note" : "paragraph", span });
    else if (last?.kind === "table") last.rows.push(cellsOf(line, start, separator, isCsv));
    else blocks.push({ kind: "table", rows: [cellsOf(line, start, separator, isCsv)] });
  });
  return blocks;
}

function separatorOf(text: string): string {
  const lines = text.replace(/"[^"]*"/g, "").split("\n");
  const count = (separator: string) => lines.filter((line) => line.includes(separator)).length;
  return SEPARATORS.reduce((best, other) => (count(other) > count(best) ? other : best));
}

function cellsOf(line: string, offset: number, separator: string, isCsv: boolean): Span[] {
  const cell = new RegExp(
    `(?<=^|[${separator}])(?:${isCsv ? '"((?:[^"]|"")*)"|' : ""}[^${separator}]*)`,
    "g",
  );
  return [...line.matchAll(cell)].map(({ 0: whole, 1: quoted, index }) => {
    const quote = quoted === undefined ? 0 : 1;
    return { start: offset + index + quote, end: offset + index + whole.length - quote };
  });
}

/** A span cut where the marks start and end. */
export function pieces(span: Span, marks: readonly Span[]): (Span & { marked: boolean })[] {
  const inside = marks
    .flatMap(({ start, end }) => [start, end])
    .filter((at) => at > span.start && at < span.end);
  const starts = [...new Set([span.start, ...inside])].sort((one, other) => one - other);
  return starts.map((start, rank) => ({
    start,
    end: starts[rank + 1] ?? span.end,
    marked: marks.some((mark) => mark.start <= start && start < mark.end),
  }));
}

export function textOf(words: readonly Word[]): string {
  return words.map(({ text }) => text).join(" ");
}

/** One box for each stretch of a line that the marks, which are spans of `textOf(words)`, touch. */
export function boxesOf(words: readonly Word[], marks: readonly Span[]): Word[] {
  const boxes: Word[] = [];
  let [start, follows] = [0, false];
  for (const word of words) {
    const end = start + word.text.length;
    const marked = marks.some((mark) => mark.start < end && start < mark.end);
    const last = follows ? boxes.at(-1) : undefined;
    const middle = (word.top + word.bottom) / 2;
    if (marked && last && last.top < middle && middle < last.bottom && word.left >= last.left) {
      boxes[boxes.length - 1] = { ...last, text: `${last.text} ${word.text}`, right: word.right };
    } else if (marked) boxes.push(word);
    [start, follows] = [end + 1, marked];
  }
  return boxes;
}
