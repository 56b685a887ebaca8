import type { Run } from "@/features/runs/queries";
import { type MarkdownOptions, safeHref } from "@/markdown";
import { PageCitation, SourceCitation } from "../Citations";
import { spanOf } from "./Markers";
import { isMarked, type Point } from "./points";
import { pageReference, placer, type Statement } from "./statements";

/** In the order of their markers. `prefix` makes their ids unique in the page. */
export function pointsOf(
  prefix: string,
  text: string,
  statements: readonly Statement[],
  references: Run["legal_references"] = [],
): Point[] {
  const place = placer(text);
  return [
    ...references.map((reference) => ({ ...place(reference), reference })),
    ...statements
      .filter(isMarked)
      .map((statement) => ({ start: statement.start, end: statement.end, statement })),
  ]
    .sort((a, b) => a.end - b.end)
    .map((point, position) => ({ ...point, id: `${prefix}-${position}` }));
}

/** For the part of a checked text that begins at `shift`. */
export function markdownOptions(
  run: Run,
  statements: readonly Statement[],
  points: readonly Point[],
  shift = 0,
): MarkdownOptions {
  return {
    checkedLinks: new Set([...run.sources, ...run.legal_references].map(({ url }) => safeHref(url ?? ""))),
    citation: ({ reference, offset = Infinity }) =>
      cite(
        reference,
        run,
        statements.find(({ start, end }) => start <= shift + offset && shift + offset < end),
      ),
    spans: points.map((point) => spanOf(point, shift)),
  };
}

function cite(reference: string, run: Run, statement?: Statement) {
  const source = run.sources.find(({ id }) => id === reference);
  if (source) return <SourceCitation source={source} statement={statement} />;
  const place = pageReference(reference);
  const document = run.documents.find(({ label }) => label === place?.label);
  if (!place || !document || run.read_only) return undefined;
  return <PageCitation reference={reference} document={document} page={place.page} statement={statement} />;
}
