import type { Schemas } from "@/api";
import { isFlagged, type Point } from "@/features/answer/proof/points";
import type { Statement } from "@/features/answer/proof/statements";

export type Correction = Schemas["DecidedCorrection"];

/** What is amiss with one statement: its own verdict, the references in it, and what would mend it. */
export interface Finding {
  start: number;
  end: number;
  points: Point[];
  correction?: Correction;
}

const WORST_FIRST = ["contradicted", "not_found", "absent", "repealed", "partial", "doubtful"];

/** `corrections` are placed as the points are. Equally grave findings keep the order of the text. */
export function findingsOf(
  points: readonly Point[],
  statements: readonly Statement[],
  corrections: readonly Correction[],
): Finding[] {
  const findings = new Map<number, Finding>();
  for (const point of points.filter(isFlagged)) {
    const holds = ({ start, end }: { start: number; end: number }) =>
      start <= point.start && point.start < end;
    const { start, end } = statements.find(holds) ?? point;
    const earlier = findings.get(start)?.points ?? [];
    findings.set(start, { start, end, points: [...earlier, point], correction: corrections.find(holds) });
  }
  return [...findings.values()].sort((a, b) => gravity(a) - gravity(b) || a.start - b.start);
}

function gravity({ points }: Finding): number {
  const ranks = points.map(({ statement, reference }) =>
    WORST_FIRST.indexOf(statement?.verdict ?? reference?.status ?? ""),
  );
  return Math.min(...ranks);
}

export type Problem = Schemas["Audit"]["problems"][number];

/** The reviewer's problems that the index pays for. Those that a verdict already covers are not among them. */
export function objectionsOf({ control_index: index, rounds }: Schemas["Run"]): Problem[] {
  const penalised = new Set(index?.penalties.map(({ problem_id }) => problem_id));
  return rounds.at(-1)?.audit.problems.filter(({ id }) => penalised.has(id)) ?? [];
}
