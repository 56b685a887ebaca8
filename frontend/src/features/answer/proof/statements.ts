import type { Schemas } from "@/api";
import { fold } from "@/lib/text";

export type Verdict = Schemas["Claim"]["verdict"];
type Cited = Schemas["Evidence"] & Partial<Pick<Schemas["CitedClaim"], "support">>;

/** A sentence, a list item or a row, with all that is known of it. Its offsets are JavaScript's. */
export interface Statement {
  start: number;
  end: number;
  /** Null if nobody judged it and code found nothing amiss. */
  verdict: Verdict | null;
  /** The final check's, unless it skipped the statement or was not made. */
  judge: "checker" | "reviewer" | "code";
  passages: readonly Pick<Schemas["Passage"], "reference" | "text">[];
  missing: readonly string[];
  doubt?: Schemas["Claim"]["doubt"];
  calculation?: string;
  /** The reviewer's reason for its verdict. */
  comment?: string;
  /** The wording that a repair replaced. */
  replaced?: string;
}

type Checked = Pick<Schemas["Run"], "answer" | "claims" | "evidence" | "repairs" | "rounds">;

const FAULTS: readonly (Verdict | null | undefined)[] = ["contradicted", "absent", "partial"];

export function needsALook({ verdict }: Pick<Statement, "verdict">): boolean {
  return verdict === "doubtful" || FAULTS.includes(verdict);
}

/** In the order of the text. The rule is that of the exports' marks. */
export function statementsOf({ answer, claims, evidence, repairs, rounds }: Checked): Statement[] {
  const place = placer(answer ?? "");
  const within = (claim: Schemas["Claim"], { end }: Cited) => claim.start < end && end <= claim.end;
  const earlier = (cited: Cited) => ({ ...found(cited, place), comment: commentOn(cited, rounds) });
  const judged = claims.map((claim): Statement => {
    const standing = evidence.find((cited) => within(claim, cited) && outlives(cited, claim));
    if (standing) return { ...earlier(standing), ...place(claim) };
    const repair = repairs.find(({ replacement }) => overlap(replacement, claim.text));
    return { ...claim, ...place(claim), judge: "checker", passages: claim.proof, replaced: repair?.text };
  });
  const others = evidence.filter((cited) => !claims.some((claim) => within(claim, cited)));
  return [...judged, ...others.map(earlier)].sort((a, b) => a.start - b.start);
}

/** For a text beside the answer, which only code has checked. */
export function sideStatementsOf(text: string, sides: Schemas["Run"]["side_evidence"]): Statement[] {
  const evidence = sides.find((side) => side.text === text)?.evidence ?? [];
  return evidence.map((cited) => found(cited, placer(text)));
}

/** A checker's verdict replaces what was found before it, except that it never hides a contradiction. */
function outlives({ support, missing }: Cited, { verdict }: Schemas["Claim"]): boolean {
  if (verdict === "unchecked") return missing.length > 0 || FAULTS.includes(support);
  return support === "contradicted" && !FAULTS.includes(verdict);
}

function found(cited: Cited, place: Placer): Statement {
  const { support, missing, passages } = cited;
  const doubtful = missing.length > 0 && !FAULTS.includes(support);
  const verdict = doubtful ? "doubtful" : (support ?? null);
  return { ...place(cited), verdict, judge: support && !doubtful ? "reviewer" : "code", passages, missing };
}

function commentOn({ sentence, support }: Cited, rounds: Checked["rounds"]): string | undefined {
  return rounds
    .flatMap(({ audit }) => audit.claims)
    .findLast((claim) => claim.support === support && overlap(claim.quote, sentence))?.comment;
}

type Stretch = Pick<Statement, "start" | "end">;
type Placer = (stretch: Stretch) => Stretch;

/** The server counts in code points. JavaScript counts in UTF-16 units, and the parser reads CR LF as one. */
export function placer(text: string): Placer {
  const units = [0];
  let previous = "";
  for (const character of text) {
    units.push((units.at(-1) ?? 0) + (previous + character === "\r\n" ? 0 : character.length));
    previous = character;
  }
  return ({ start, end }) => ({ start: units[start] ?? text.length, end: units[end] ?? text.length });
}

function overlap(one: string, other: string): boolean {
  const [a, b] = [wording(one), wording(other)];
  return a !== "" && b !== "" && (a.includes(b) || b.includes(a));
}

function wording(text: string): string {
  return fold(text.replace(/\[[SD]\d[^\]]*\]/g, "")).replace(/[^\p{L}\d]+/gu, "");
}

/** `D1 p. 12` as its document's label and its page. */
export function pageReference(reference: string): { label: string; page: number } | undefined {
  const [, label, page] = /^(D\d+)(?:\D+(\d+))?/.exec(reference) ?? [];
  return label ? { label, page: Number(page ?? 1) } : undefined;
}
