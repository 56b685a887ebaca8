import { ScrollText } from "lucide-react";
import type { Schemas } from "@/api";
import { labelOf, terms, useFormat, useStrings } from "@/i18n";
import { Disclosure, Empty, Facts, Loaded, Muted, Row, Stack } from "@/ui";
import styles from "../administration.module.css";
import { More } from "../More";
import { useLog } from "../queries";
import { difference } from "./changes";
import { text } from "./strings";

/** Longer changes are folded. */
const INLINE_CHARACTERS = 300;

export function Log() {
  const t = useStrings(text);
  const query = useLog();
  return (
    <Loaded query={query}>
      {(entries) =>
        entries.length > 0 ? (
          <>
            <ol role="list" className={styles.list}>
              {entries.map((entry) => (
                <Entry key={entry.id} {...entry} />
              ))}
            </ol>
            <More query={query} />
          </>
        ) : (
          <Empty icon={ScrollText} title={t.empty}>
            {t.emptyHint}
          </Empty>
        )
      }
    </Loaded>
  );
}

function Entry({ action, subject, actor, created_at, changes }: Schemas["AuditEntry"]) {
  const t = useStrings(text);
  const roles = useStrings(terms).role;
  const format = useFormat();
  const unnamed = action.startsWith("account.") && action !== "account.deleted" ? t.gone : "";
  const about = action === "role.changed" ? labelOf(roles, subject) : subject || unnamed;
  const rows = changes
    .map(({ field, before, after }) => ({ field, ...difference(before, after) }))
    .filter(({ went, came }) => went || came);
  const length = rows.reduce((sum, { went, came }) => sum + went.length + came.length, 0);
  const facts = <Facts rows={rows.map((row) => [labelOf(t.fields, row.field), <Change {...row} />])} />;
  return (
    <li>
      <Stack gap={1}>
        <Row justify="space-between" gap={1}>
          <span>
            <strong>{t.actions[action]}</strong>
            {about && ` · ${about}`}
          </span>
          <Muted small>
            {actor ?? t.nobody} · {format.dateTime(created_at)}
          </Muted>
        </Row>
        {length > INLINE_CHARACTERS ? (
          <Disclosure summary={<Muted small>{t.details}</Muted>}>{facts}</Disclosure>
        ) : (
          length > 0 && facts
        )}
      </Stack>
    </li>
  );
}

function Change({ went, came }: { went: string; came: string }) {
  const { values } = useStrings(text);
  return (
    <span className={styles.change}>
      {went && <del>{labelOf(values, went)}</del>}
      {went && came && " → "}
      {came && <ins>{labelOf(values, came)}</ins>}
    </span>
  );
}
