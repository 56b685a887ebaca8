export interface Span {
  start: number;
  end: number;
}

const SHORTEST_PIECE = 4;
const ADDRESS_OR_LETTER = /<https?:\/\/[^\s<>]+>|[\p{L}\p{N}]/gu;
const PIECE_END = /[\t\n…]|\.{3}|(?<=[.;]) /u;
const CLOSING_SIGNS = /^\s?[%€$.!?»)]+/u;

/** Letters and figures alone, with where each came from. Extraction moves spaces and signs, and adds links. */
function spelled(text: string): { letters: string; origins: Span[] } {
  const origins: Span[] = [];
  let letters = "";
  for (const { 0: found, index } of text.matchAll(ADDRESS_OR_LETTER)) {
    if (found.startsWith("<")) continue;
    letters += found.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
    while (origins.length < letters.length) origins.push({ start: index, end: index + found.length });
  }
  return { letters, origins };
}

function occurrences({ letters, origins }: ReturnType<typeof spelled>, phrase: string): Span[] {
  const wanted = spelled(phrase).letters;
  const spans: Span[] = [];
  for (
    let at = letters.indexOf(wanted);
    wanted && at >= 0;
    at = letters.indexOf(wanted, at + wanted.length)
  ) {
    const [first, last] = [origins[at], origins[at + wanted.length - 1]];
    if (first && last) spans.push({ start: first.start, end: last.end });
  }
  return spans;
}

/** Where a passage stands in a page. One that the page has in another order, as a table may, is found in pieces. */
export function locate(page: string, passage: string): Span[] {
  const text = spelled(page);
  const [whole] = occurrences(text, passage);
  if (whole) {
    const signs = CLOSING_SIGNS.exec(page.slice(whole.end))?.[0] ?? "";
    return [{ ...whole, end: whole.end + (passage.trimEnd().endsWith(signs.trim()) ? signs.length : 0) }];
  }
  const pieces = passage.split(PIECE_END).filter((piece) => spelled(piece).letters.length >= SHORTEST_PIECE);
  let from = 0;
  return pieces.flatMap((piece) => {
    const spans = occurrences(text, piece);
    const span = spans.find(({ start }) => start >= from) ?? (spans.length === 1 ? spans[0] : undefined);
    from = span?.end ?? from;
    return span ?? [];
  });
}

/** Every place where a search's words start a word: together if they stand so anywhere, else one by one. */
export function matches(page: string, query: string): Span[] {
  const text = spelled(page);
  const starting = (phrase: string) =>
    occurrences(text, phrase).filter(({ start }) => !/[\p{L}\p{N}]/u.test(page[start - 1] ?? ""));
  const together = starting(query);
  if (together.length > 0) return together;
  const words = query.split(/[\s'’]+/).filter((word) => word.length >= SHORTEST_PIECE || /\d/.test(word));
  return words.flatMap((word) => starting(word.replace(/[sx]$/, "")));
}
