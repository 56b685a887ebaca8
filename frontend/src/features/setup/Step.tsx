import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { useStrings } from "@/i18n";
import { Section } from "@/ui";
import styles from "./Setup.module.css";
import { text } from "./strings";

interface StepProps {
  rank: number;
  title: string;
  done?: boolean;
  current?: boolean;
  children: ReactNode;
}

export function Step({ rank, title, done, current, children }: StepProps) {
  const t = useStrings(text);
  return (
    <li className={styles.step} aria-current={current ? "step" : undefined}>
      <span className={styles.mark} data-tone={done ? "success" : current ? "accent" : "neutral"}>
        {done ? <Check role="img" aria-label={t.done} /> : rank}
      </span>
      <Section title={title}>{children}</Section>
    </li>
  );
}
