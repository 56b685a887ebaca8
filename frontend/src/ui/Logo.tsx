/** Seats around a table, in the shape of a C. */
const SEATS = [
  [21.6, 8.4],
  [15.7, 7.3],
  [10.5, 10.3],
  [8.4, 16.0],
  [10.5, 21.7],
  [15.7, 24.7],
  [21.6, 23.6],
];

export function Logo({ size = 26 }: { size?: number }) {
  return (
    <svg viewBox="0 0 32 32" width={size} height={size} style={{ flex: "none" }} aria-hidden>
      <rect width="32" height="32" rx="8" fill="var(--accent)" />
      {SEATS.map(([x, y]) => (
        <circle key={y} cx={x} cy={y} r="2.3" fill="var(--on-accent)" />
      ))}
    </svg>
  );
}
