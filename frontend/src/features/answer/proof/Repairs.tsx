import type { Run } from "@/features/runs/queries";
import { useStrings } from "@/i18n";
import { Badge, Disclosure, Muted, Row, Stack } from "@/ui";
import { Markdown } from "@/markdown";
import styles from "./proof.module.css";
import { VERDICT_LOOKS } from "./looks";
import { text } from "./strings";

export function Repairs({ repairs }: Pick<Run, "repairs">) {
  const t = useStrings(text);
  if (repairs.length === 0) return null;
  return (
    <Disclosure summary={<Muted small>{t.repairs(repairs.length)}</Muted>}>
      <Stack gap={3}>
        {repairs.map(({ text: before, verdict, replacement }, position) => (
          <Stack key={position} gap={1}>
            <Row>
              <Badge {...VERDICT_LOOKS[verdict]}>{t.verdict[verdict]}</Badge>
              {!replacement && <Muted small>{t.removed}</Muted>}
            </Row>
            <del className={styles.replaced}>
              <Markdown compact text={before} />
            </del>
            <Markdown compact text={replacement} />
          </Stack>
        ))}
      </Stack>
    </Disclosure>
  );
}
