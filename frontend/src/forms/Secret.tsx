import { CopyButton, TextField } from "@/ui";
import styles from "./forms.module.css";

/** A key or a link that is shown once, to be copied. */
export function Secret({ label, value }: { label: string; value: string }) {
  return (
    <div className={styles.secret}>
      <TextField
        readOnly
        label={label}
        value={value}
        onChange={() => undefined}
        onFocus={(event) => event.target.select()}
      />
      <CopyButton autoFocus variant="primary" text={value} />
    </div>
  );
}
