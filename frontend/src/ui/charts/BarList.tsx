import type { Tone } from "../tone";
import styles from "./charts.module.css";

interface BarListProps {
  label: string;
  bars: readonly { label: string; value: number | null; tone?: Tone; text?: string }[];
  /** Writes the value of a bar that has no `text`. */
  format: (value: number | null) => string;
  /** The value of a full bar; the highest one by default. */
  max?: number;
}

/** Named values to compare, such as cost by model. */
export function BarList({ label, bars, format, max }: BarListProps) {
  const full = max ?? Math.max(0, ...bars.map((bar) => bar.value ?? 0));
  return (
    <ul role="list" aria-label={label} className={styles.bars}>
      {bars.map((bar, position) => (
        <li key={position} data-tone={bar.tone ?? "accent"}>
          <span>{bar.label}</span>
          <span className={styles.track}>
            <span style={{ width: `${full ? ((bar.value ?? 0) / full) * 100 : 0}%` }} />
          </span>
          <span className={styles.value}>{bar.text ?? format(bar.value)}</span>
        </li>
      ))}
    </ul>
  );
}
