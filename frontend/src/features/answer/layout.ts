const LONG_CHARACTERS = 6000;
const FEWEST_HEADINGS = 4;

/** Where a council's recommendation and first step begin; the text's end if they are not found. */
export function conclusionStart(answer: string): number {
  // In the answers that 0.1.0 stored, the heading has no article.
  return [...answer.matchAll(/^## (?:R|The r|La r)ecomm[ae]ndation$/gm)].at(-1)?.index ?? answer.length;
}

export function needsContents(answer: string): boolean {
  return answer.length > LONG_CHARACTERS && (answer.match(/^#{1,3} /gm)?.length ?? 0) >= FEWEST_HEADINGS;
}

/** Roles that the same models hold one after the other, named once. */
const BENCHES: Record<string, string> = { debater: "panel", critic: "panel", council_reviewer: "adviser" };

export function castOf(players: readonly { role: string; model: string }[]): [string, string[]][] {
  const cast = new Map<string, Set<string>>();
  for (const { role, model } of players) {
    const bench = BENCHES[role] ?? role;
    cast.set(bench, (cast.get(bench) ?? new Set<string>()).add(model));
  }
  return [...cast].map(([bench, models]) => [bench, [...models]]);
}

/** Leaves out a message that a longer one already gives as its cause. */
export function saidOnce<T extends { message: string }>(notes: readonly T[]): T[] {
  return notes.filter(
    ({ message }) => !notes.some((other) => other.message !== message && other.message.includes(message)),
  );
}
