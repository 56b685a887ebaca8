import styles from "./Progress.module.css";
import type { Tone } from "./tone";

export function Spinner() {
  return <span className={styles.spinner} aria-hidden />;
}

/** `value` is a share from 0 to 1. */
export function ProgressBar({
  label,
  value,
  tone = "accent",
}: {
  label: string;
  value: number;
  tone?: Tone;
}) {
  const percent = Math.round(Math.min(Math.max(value, 0), 1) * 100);
  return (
    <div
      className={styles.track}
      data-tone={tone}
      role="progressbar"
      aria-label={label}
      aria-valuenow={percent}
    >
      <div className={styles.bar} style={{ width: `${percent}%` }} />
    </div>
  );
}
