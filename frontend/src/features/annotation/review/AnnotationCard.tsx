import { Check, X } from "lucide-react";
import { useStrings } from "@/i18n";
import { shorten } from "@/lib/text";
import { Badge, Button, Disclosure, Muted, Row, Stack } from "@/ui";
import { AgentName } from "../AgentName";
import type { Annotation, Verdict } from "./queries";
import { reveal } from "./reveal";
import styles from "./review.module.css";
import { text } from "./strings";

const QUOTE_CHARACTERS = 140;

interface Props {
  annotation: Annotation;
  agents: string[];
  verdict: Verdict | undefined;
  isSelected: boolean;
  onSelect: () => void;
  onRate: (verdict: Verdict | null) => void;
}

export function AnnotationCard({ annotation, agents, verdict, isSelected, onSelect, onRate }: Props) {
  const t = useStrings(text);
  const { label, quote, comment, outcome, ground, reason, findings } = annotation;
  const toggle = (choice: Verdict) => ({
    "aria-pressed": verdict === choice,
    onClick: () => onRate(verdict === choice ? null : choice),
  });
  return (
    <article
      ref={isSelected ? reveal : undefined}
      aria-label={label}
      className={styles.card}
      data-selected={isSelected || undefined}
    >
      <Row>
        <strong>{label}</strong>
        {outcome === "merged" && <Badge tone="accent">{t.merged}</Badge>}
        {outcome === "unarbitrated" && <Badge tone="warning">{t.unarbitrated}</Badge>}
        {ground && <Badge>{`${t.discarded} · ${t.grounds[ground]}`}</Badge>}
      </Row>
      <button type="button" className={styles.quote} onClick={onSelect}>
        {shorten(quote, QUOTE_CHARACTERS)}
      </button>
      {comment && <p className={styles.comment}>{comment}</p>}
      {reason && <Muted>{t.supervisor(reason)}</Muted>}
      <Row gap={3}>
        {annotation.agents.map((name) => (
          <AgentName key={name} name={name} position={agents.indexOf(name)} />
        ))}
      </Row>
      {findings.length > 1 && (
        <Disclosure summary={t.origins}>
          {findings.map((finding) => (
            <Stack key={finding.id} gap={1}>
              <AgentName
                name={`${finding.agent} · ${finding.label}`}
                position={agents.indexOf(finding.agent)}
              />
              <q>{shorten(finding.quote, QUOTE_CHARACTERS)}</q>
              <Muted>{finding.comment}</Muted>
            </Stack>
          ))}
        </Disclosure>
      )}
      <Row className={styles.verdicts}>
        <Button size="small" icon={Check} data-tone="success" {...toggle("accepted")}>
          {t.accept}
        </Button>
        <Button size="small" icon={X} data-tone="danger" {...toggle("rejected")}>
          {t.reject}
        </Button>
      </Row>
    </article>
  );
}
