import clsx from "clsx";
import styles from "./Diff.module.css";
import { Muted } from "./Display";
import { Stack } from "./Layout";

interface DiffProps {
  changes: readonly { value: string; added: boolean; removed: boolean }[];
  removedLabel: string;
  addedLabel: string;
  font: "serif" | "mono";
}

/** Two texts as one, under a legend of what is struck out and what is underlined. */
export function Diff({ changes, removedLabel, addedLabel, font }: DiffProps) {
  return (
    <Stack gap={3}>
      <Muted small className={styles.legend}>
        <del>{removedLabel}</del> <ins>{addedLabel}</ins>
      </Muted>
      <p className={clsx(styles.changes, styles[font])}>
        {changes.map(({ value, added, removed }, position) => {
          const Tag = added ? "ins" : removed ? "del" : "span";
          return <Tag key={position}>{value}</Tag>;
        })}
      </p>
    </Stack>
  );
}
