import type { Schemas } from "@/api";
import { fold } from "@/lib/text";
import type { Citation } from "@/markdown";

type Evidence = Schemas["CitedClaim"];

export type Checked = Pick<Schemas["Run"], "answer" | "evidence" | "rounds">;

/** What code and the reviewer found about one citation. */
export interface CitationCheck {
  passage?: string;
  missing: readonly string[];
  support: Evidence["support"];
  /** The reviewer's reason for its verdict. */
  comment?: string;
}

export function checkOf({ reference, offset }: Citation, run: Checked): CitationCheck {
  const evidence = evidenceAt(codePointsBefore(run.answer ?? "", offset), reference, run.evidence);
  if (!evidence) return { missing: [], support: null };
  const { sentence, passages, missing, support } = evidence;
  const claim = run.rounds
    .flatMap(({ audit }) => audit.claims)
    .findLast((claim) => claim.support === support && overlap(wording(claim.quote), wording(sentence)));
  const passage = passages.find((passage) => passage.reference === reference)?.text;
  return { passage, missing, support, comment: claim?.comment };
}

export function isDoubtful({ missing, support }: CitationCheck): boolean {
  return missing.length > 0 || (support !== null && support !== "supported");
}

/** The server counts in code points, JavaScript in UTF-16 units. */
function codePointsBefore(text: string, offset: number): number {
  return offset - (text.slice(0, offset).match(/[\u{10000}-\u{10ffff}]/gu)?.length ?? 0);
}

function evidenceAt(position: number, reference: string, all: readonly Evidence[]): Evidence | undefined {
  return all.findLast((evidence) => evidence.start <= position && evidence.references.includes(reference));
}

function wording(text: string): string {
  return fold(text.replace(/\[[SD]\d[^\]]*\]/g, "")).replace(/[^\p{L}\d]+/gu, "");
}

function overlap(quote: string, sentence: string): boolean {
  return quote !== "" && sentence !== "" && (sentence.includes(quote) || quote.includes(sentence));
}

/** `D1 p. 12` as its document's label and its page. */
export function pageReference(reference: string): { label: string; page: number } | undefined {
  const [, label, page] = /^(D\d+)(?:\D+(\d+))?/.exec(reference) ?? [];
  return label ? { label, page: Number(page ?? 1) } : undefined;
}
