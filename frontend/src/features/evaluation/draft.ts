import type { Case, Pattern } from "./queries";

/** A defect as it is typed: a passage a line, and a group of keywords a line. */
export type DefectDraft = Record<"summary" | "passages" | "keywords", string>;
export type SourceDraft = Record<"title" | "url" | "publisher" | "published" | "text", string>;
export type Draft = Omit<Case, "verdict" | "defects" | "sources"> & {
  defects: DefectDraft[];
  sources: SourceDraft[];
};

export const NO_DEFECT: DefectDraft = { summary: "", passages: "", keywords: "" };
export const NO_SOURCE: SourceDraft = { title: "", url: "", publisher: "", published: "", text: "" };

export function verdictOf(pattern: Pattern): Case["verdict"] {
  if (["P7", "P8"].includes(pattern)) return "approve";
  return ["P2", "P4", "P9", "P11"].includes(pattern) ? "reject" : "revise";
}

export function toDraft(content: Case): Draft {
  return {
    ...content,
    sources: content.sources.map((source) => ({ ...source, published: source.published ?? "" })),
    defects: content.defects.map(({ summary, passages, keywords }) => ({
      summary,
      passages: passages.map((passage) => passage.replaceAll("\n", " ")).join("\n"),
      keywords: keywords.map((group) => group.join(" ; ")).join("\n"),
    })),
  };
}

export function toCase(draft: Draft): Case {
  const verdict = verdictOf(draft.pattern);
  return {
    ...draft,
    verdict,
    sources: draft.sources.map((source) => ({ ...source, published: source.published || null })),
    defects: (verdict === "approve" ? [] : draft.defects).map(({ summary, passages, keywords }) => ({
      summary,
      passages: split(passages, "\n"),
      keywords: split(keywords, "\n").map((group) => split(group, /;|,(?!\d)/)),
    })),
  };
}

function split(typed: string, separator: string | RegExp): string[] {
  return typed
    .split(separator)
    .map((part) => part.trim())
    .filter(Boolean);
}
