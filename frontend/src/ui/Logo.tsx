const SEATS = [
  [22, 9.5],
  [14, 7.5],
  [8, 16],
  [14, 24.5],
  [22, 22.5],
];

export function Logo({ size = 26 }: { size?: number }) {
  return (
    <svg viewBox="0 0 32 32" width={size} height={size} style={{ flex: "none" }} aria-hidden>
      <rect width="32" height="32" rx="8" fill="var(--accent)" />
      {SEATS.map(([x, y]) => (
        <circle key={y} cx={x} cy={y} r="2.7" fill="var(--on-accent)" />
      ))}
    </svg>
  );
}
