import { Check } from "lucide-react";
import { useState } from "react";
import { useFormat, useStrings } from "@/i18n";
import { Badge, Button, Muted, Row, Section, toast, toastError } from "@/ui";
import styles from "./administration.module.css";
import { Decision } from "./Decision";
import { More } from "./More";
import { changeRights, type Person, useAction, usePeople } from "./queries";
import { text } from "./strings";

/** Nothing while nobody waits. A failure to read shows in the list of accounts, which has the same source. */
export function Requests() {
  const t = useStrings(text);
  const query = usePeople({ status: "pending" });
  if (!query.data?.length) return null;
  return (
    <Section title={t.requests} description={t.requestsLead}>
      <ul role="list" className={styles.list}>
        {query.data.map((person) => (
          <Request key={person.id} person={person} />
        ))}
      </ul>
      <More query={query} />
    </Section>
  );
}

function Request({ person }: { person: Person }) {
  const t = useStrings(text);
  const format = useFormat();
  const [declining, setDeclining] = useState(false);
  const approval = useAction(
    () => changeRights(person.id, { status: "approved" }),
    () => toast(t.approved(person.email)),
  );
  return (
    <li>
      <Row gap={3}>
        <div className={styles.who}>
          <Row>
            <strong>{person.email}</strong>
            <Badge tone={person.email_verified ? "success" : "warning"}>
              {person.email_verified ? t.verified : t.unverified}
            </Badge>
          </Row>
          <Muted small>{[person.name, format.dateTime(person.created_at)].filter(Boolean).join(" · ")}</Muted>
        </div>
        <Row>
          <Button size="small" aria-label={t.on(t.decline, person.email)} onClick={() => setDeclining(true)}>
            {t.decline}
          </Button>
          <Button
            size="small"
            variant="primary"
            icon={Check}
            aria-label={t.on(t.approve, person.email)}
            busy={approval.isPending}
            onClick={() => approval.mutate(undefined, { onError: toastError })}
          >
            {t.approve}
          </Button>
        </Row>
      </Row>
      {declining && <Decision kind="decline" person={person} onClose={() => setDeclining(false)} />}
    </li>
  );
}
