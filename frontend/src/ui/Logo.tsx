/** Seats around a table, in the shape of a C. */
const SEATS = [
  [22.4, 9.6],
  [16.3, 7.4],
  [10.4, 10.0],
  [8.0, 16.0],
  [10.4, 22.0],
  [16.3, 24.6],
  [22.4, 22.4],
];

export function Logo({ size = 26 }: { size?: number }) {
  return (
    <svg viewBox="0 0 32 32" width={size} height={size} style={{ flex: "none" }} aria-hidden>
      <rect width="32" height="32" rx="8" fill="var(--accent)" />
      {SEATS.map(([x, y]) => (
        <circle key={y} cx={x} cy={y} r="2.4" fill="var(--on-accent)" />
      ))}
    </svg>
  );
}
