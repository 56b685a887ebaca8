import { createContext } from "react";
import type { LegalReference } from "./Law";
import { needsALook, type Statement } from "./statements";

/** A place in a text that opens on what was found there. `id` is that of its marker in the page. */
export type Point = { id: string; start: number; end: number } & (
  { statement: Statement; reference?: undefined } | { reference: LegalReference; statement?: undefined }
);

export function isFlagged({ statement, reference }: Point): boolean {
  return statement ? needsALook(statement) : ["not_found", "repealed"].includes(reference.status);
}

/** Without a final check, only what is amiss is marked: a reviewer's approval is no proof. */
export function isMarked(statement: Statement): boolean {
  return needsALook(statement) || (statement.judge === "checker" && statement.verdict !== "not_factual");
}

/** The flagged point after or before `from`, going round at either end. */
export function step(points: readonly Point[], from: Point | undefined, by: 1 | -1): Point | undefined {
  const ordered = by === 1 ? points : [...points].reverse();
  const beyond = ordered.slice(ordered.findIndex(({ id }) => id === from?.id) + 1);
  return beyond.find(isFlagged) ?? ordered.find(isFlagged);
}

export const Inspection = createContext<{ openId?: string; open: (point: Point) => void }>({
  open: () => undefined,
});
