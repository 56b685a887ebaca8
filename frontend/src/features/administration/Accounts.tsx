import { SearchX, UserPlus } from "lucide-react";
import { useState } from "react";
import { useAccount } from "@/app";
import { useFormat, useStrings } from "@/i18n";
import { useDebounced } from "@/lib/hooks";
import {
  Badge,
  Button,
  Card,
  type Column,
  Empty,
  Loaded,
  Muted,
  optionsOf,
  Row,
  SearchField,
  Section,
  Segmented,
  Table,
} from "@/ui";
import { AccountActions } from "./AccountActions";
import styles from "./administration.module.css";
import { Invitation } from "./Links";
import { More } from "./More";
import { type Person, usePeople } from "./queries";
import { text } from "./strings";

const TYPING_PAUSE_MS = 250;
const MAX_SEARCH_CHARACTERS = 200;
const TONES = { approved: "success", pending: "warning", suspended: "danger" } as const;

export function Accounts() {
  const t = useStrings(text);
  const [search, setSearch] = useState("");
  const [filter, setFilter] = useState<keyof typeof t.filters>("all");
  const [inviting, setInviting] = useState(false);
  const query = usePeople({
    q: useDebounced(search, TYPING_PAUSE_MS),
    status: filter === "all" ? undefined : filter,
  });
  const columns = useColumns();
  const invite = (
    <Button icon={UserPlus} onClick={() => setInviting(true)}>
      {t.invite}
    </Button>
  );
  return (
    <Section title={t.accounts} actions={invite}>
      <Row>
        <SearchField
          className={styles.search}
          label={t.search}
          maxLength={MAX_SEARCH_CHARACTERS}
          value={search}
          onChange={setSearch}
        />
        <Segmented
          hideLabel
          label={t.access}
          value={filter}
          options={optionsOf(t.filters)}
          onChange={setFilter}
        />
      </Row>
      <Loaded query={query}>
        {(people) =>
          people.length > 0 ? (
            <Table paged label={t.accounts} columns={columns} rows={people} rowKey={({ id }) => id} />
          ) : (
            <Card>
              <Empty icon={SearchX} title={t.noMatch} />
            </Card>
          )
        }
      </Loaded>
      <More query={query} />
      {inviting && <Invitation onClose={() => setInviting(false)} />}
    </Section>
  );
}

function useColumns(): Column<Person>[] {
  const t = useStrings(text);
  const format = useFormat();
  const me = useAccount()?.id;
  const access = ({ status, is_admin, events_enabled }: Person) => (
    <Row gap={1}>
      <Badge tone={TONES[status]}>{t.statuses[status]}</Badge>
      {is_admin && <Badge tone="accent">{t.admin}</Badge>}
      {events_enabled && <Badge>{t.events}</Badge>}
    </Row>
  );
  const who = (person: Person) => (
    <div className={styles.who}>
      <strong>{person.email}</strong>
      <Muted small>{person.name}</Muted>
      <div className={styles.whenNarrow}>{access(person)}</div>
    </div>
  );
  const actions = (person: Person) =>
    person.id === me ? <Muted small>{t.you}</Muted> : <AccountActions person={person} />;
  return [
    { key: "person", header: t.person, cell: who },
    { key: "access", header: t.access, optional: true, cell: access },
    { key: "since", header: t.since, optional: true, cell: (person) => format.date(person.created_at) },
    { key: "actions", header: t.actions, hideHeader: true, numeric: true, cell: actions },
  ];
}
