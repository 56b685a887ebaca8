const SERIES = 6;

/** The colour of the agent at this position in its pipeline. Past the theme's six, their hues are turned. */
export function agentColour(position: number): string {
  const colour = `var(--series-${(position % SERIES) + 1})`;
  return position < SERIES ? colour : `oklch(from ${colour} l 0.14 calc(h + 40))`;
}
