export interface Piece {
  text: string;
  marked: boolean;
}

/** Cuts a text at the passages that it holds verbatim. Passages may overlap. */
export function highlight(text: string, passages: readonly string[]): Piece[] {
  const spans = passages
    .map((passage) => ({ start: text.indexOf(passage), length: passage.length }))
    .filter(({ start }) => start >= 0)
    .map(({ start, length }) => ({ start, end: start + length }));
  const cuts = [...new Set([0, ...spans.flatMap(({ start, end }) => [start, end])])].sort((a, b) => a - b);
  return cuts
    .map((cut, position) => ({
      text: text.slice(cut, cuts[position + 1]),
      marked: spans.some(({ start, end }) => start <= cut && cut < end),
    }))
    .filter((piece) => piece.text);
}
