export interface Placed {
  page: number;
  start: number;
  end_page: number;
  end: number;
}

export interface Segment<T> {
  text: string;
  /** The annotations that cover this stretch, the shortest first. */
  covering: T[];
}

/** Cuts a page wherever an annotation starts or ends. Offsets count code points, unlike a string's indices. */
export function segments<T extends Placed>(text: string, page: number, annotations: T[]): Segment<T>[] {
  const characters = [...text];
  const spans = annotations
    .map((annotation) => ({
      annotation,
      start: annotation.page < page ? 0 : annotation.start,
      end: annotation.end_page > page ? characters.length : annotation.end,
    }))
    .sort((a, b) => a.end - a.start - (b.end - b.start));
  const edges = new Set([0, characters.length, ...spans.flatMap(({ start, end }) => [start, end])]);
  const cuts = [...edges].sort((a, b) => a - b);
  return cuts.slice(0, -1).map((from, rank) => ({
    text: characters.slice(from, cuts[rank + 1]).join(""),
    covering: spans.filter(({ start, end }) => start <= from && from < end).map((span) => span.annotation),
  }));
}

/** The annotations that touch each page, in reading order. */
export function byPage<T extends Placed>(annotations: T[]): Map<number, T[]> {
  const pages = new Map<number, T[]>();
  for (const annotation of annotations.toSorted((a, b) => a.page - b.page || a.start - b.start)) {
    for (let page = annotation.page; page <= annotation.end_page; page++) {
      if (!pages.has(page)) pages.set(page, []);
      pages.get(page)?.push(annotation);
    }
  }
  return pages;
}
