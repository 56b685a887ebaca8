import type { Schemas } from "@/api";
import { VERDICT_LOOKS } from "./looks";
import styles from "./proof.module.css";
import type { Verdict } from "./statements";
import { useVerdictWording } from "./wording";

/** The coverage as a bar, and the key to the markers. The sentence above it says the same in words. */
export function Legend({ coverage }: { coverage: Schemas["Coverage"] }) {
  const t = useVerdictWording();
  const shown = (Object.keys(VERDICT_LOOKS) as Verdict[]).filter(
    (verdict) => verdict !== "not_factual" && coverage[verdict] > 0,
  );
  return (
    <div aria-hidden>
      <div className={styles.bar}>
        {shown.map((verdict) => (
          <span
            key={verdict}
            data-tone={VERDICT_LOOKS[verdict].tone}
            style={{ flexGrow: coverage[verdict] }}
          />
        ))}
      </div>
      <div className={styles.legend}>
        {shown.map((verdict) => {
          const { tone, icon: Icon } = VERDICT_LOOKS[verdict];
          return (
            <span key={verdict} data-tone={tone}>
              <Icon /> {t.verdict[verdict]}
            </span>
          );
        })}
      </div>
    </div>
  );
}
