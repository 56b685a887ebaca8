/** Round values from 0 up to at least `highest`, in at most five steps. */
export function ticks(highest: number): number[] {
  if (!(highest > 0)) return [0, 1];
  const magnitude = 10 ** Math.floor(Math.log10(highest / 5));
  const step = magnitude * ([1, 2, 5].find((factor) => factor * magnitude * 5 >= highest) ?? 10);
  const steps = Math.ceil(highest / step - 1e-9);
  return Array.from({ length: steps + 1 }, (_, position) => Number((position * step).toPrecision(12)));
}

export function seriesColour(position: number): string {
  return `var(--series-${(position % 6) + 1})`;
}
