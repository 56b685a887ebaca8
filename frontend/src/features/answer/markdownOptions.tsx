import type { Run } from "@/features/runs/queries";
import { type Citation, type MarkdownOptions, safeHref } from "@/markdown";
import { checkOf, pageReference } from "./checks";
import { PageCitation, SourceCitation } from "./Citations";

/** For the part of a run's answer that begins at `start`. */
export function markdownOptions(run: Run, start: number): MarkdownOptions {
  return {
    checkedLinks: new Set(run.sources.map(({ url }) => safeHref(url))),
    citation: ({ reference, offset }) => cite({ reference, offset: start + offset }, run),
  };
}

function cite(citation: Citation, run: Run) {
  const source = run.sources.find(({ id }) => id === citation.reference);
  if (source) return <SourceCitation source={source} check={checkOf(citation, run)} />;
  const place = pageReference(citation.reference);
  const document = run.documents.find(({ label }) => label === place?.label);
  if (!place || !document) return undefined;
  return (
    <PageCitation
      reference={citation.reference}
      document={document}
      page={place.page}
      check={checkOf(citation, run)}
    />
  );
}
