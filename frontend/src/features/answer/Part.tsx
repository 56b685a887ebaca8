import type { ReactNode } from "react";
import styles from "./Answer.module.css";

/** A titled part under an answer's text. */
export function Part({ title, aside, children }: { title: string; aside?: ReactNode; children: ReactNode }) {
  return (
    <div className={styles.part} role="group" aria-label={title}>
      <div className={styles.partTitle}>
        <h3>{title}</h3>
        {aside}
      </div>
      {children}
    </div>
  );
}
