import { Markdown } from "@/markdown";
import { Badge, Callout, Muted, Row, Stack } from "@/ui";
import { VERDICT_LOOKS } from "./looks";
import styles from "./proof.module.css";
import type { Statement } from "./statements";
import { useVerdictWording } from "./wording";

/** A statement's verdict, who gave it and why. */
export function Finding({ statement }: { statement?: Statement }) {
  const t = useVerdictWording();
  if (!statement?.verdict) return <Muted small>{t.unjudged}</Muted>;
  const { verdict, judge, doubt, comment, missing, calculation, replaced } = statement;
  const reason = { checker: doubt ? t.doubt[doubt] : t.meaning[verdict], reviewer: t.byReviewer, code: "" };
  const unproved = verdict === "supported" && judge === "reviewer";
  return (
    <Stack gap={2}>
      <Row>
        <Badge {...VERDICT_LOOKS[verdict]}>{unproved ? t.supportedByReviewer : t.verdict[verdict]}</Badge>
        <Muted small>
          {reason[judge]} {comment}
        </Muted>
      </Row>
      {missing.length > 0 && <Callout tone="warning">{t.missing(missing)}</Callout>}
      {calculation && (
        <div>
          <Muted small>{t.calculation}</Muted>
          <p className={styles.calculation}>{calculation}</p>
        </div>
      )}
      {replaced && (
        <div>
          <Muted small>{t.replaced}</Muted>
          <del className={styles.replaced}>
            <Markdown compact text={replaced} />
          </del>
        </div>
      )}
    </Stack>
  );
}
