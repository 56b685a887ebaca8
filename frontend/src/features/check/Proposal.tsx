import { Check, X } from "lucide-react";
import { useVerdictWording } from "@/features/answer/proof/wording";
import type { Run } from "@/features/runs/queries";
import { useStrings } from "@/i18n";
import { Button, Muted, Row, Stack } from "@/ui";
import styles from "./Check.module.css";
import type { Correction } from "./findings";
import { useDecide } from "./queries";
import { text } from "./strings";

export function Proposal({ run, correction }: { run: Run; correction: Correction }) {
  const t = useStrings(text);
  const { verdict } = useVerdictWording();
  const decide = useDecide(run.id, correction.id);
  const choices = [
    { decision: "accepted", label: t.accept, icon: Check },
    { decision: "rejected", label: t.reject, icon: X },
  ] as const;
  return (
    <Stack gap={2} className={styles.proposal} role="group" aria-label={t.proposal}>
      <Muted small>{t.proposal}</Muted>
      <p data-decision={correction.decision}>{correction.replacement || t.deletion}</p>
      {correction.replacement && <Muted small>{t.once(verdict[correction.verdict])}</Muted>}
      {!run.read_only && (
        <Row className="screen-only">
          {choices.map(({ decision, label, icon }) => {
            const chosen = correction.decision === decision;
            return (
              <Button
                key={decision}
                size="small"
                icon={icon}
                aria-pressed={chosen}
                onClick={() => decide.mutate(chosen ? null : decision)}
              >
                {chosen ? t.decided[decision] : label}
              </Button>
            );
          })}
        </Row>
      )}
    </Stack>
  );
}
