import { CornerDownRight } from "lucide-react";
import type { Run } from "@/features/runs/queries";
import { useStrings } from "@/i18n";
import { Badge } from "@/ui";
import styles from "./Answer.module.css";
import { Part } from "./Part";
import { useFollowUps } from "./queries";
import { text } from "./strings";

export function FollowUps({ run, onAsk }: { run: Run; onAsk: (question: string) => void }) {
  const t = useStrings(text);
  const { data: followUps = [] } = useFollowUps(run.id);
  if (followUps.length === 0) return null;
  return (
    <Part title={t.followUps}>
      <ul role="list" className={styles.followUps}>
        {followUps.map(({ origin, label, question }, position) => (
          <li key={position}>
            <button type="button" title={question} onClick={() => onAsk(question)}>
              <CornerDownRight aria-hidden />
              <span>
                {label} <Badge>{t.origin[origin]}</Badge>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </Part>
  );
}
