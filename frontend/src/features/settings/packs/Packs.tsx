import { ArrowLeft, Plus } from "lucide-react";
import { useSearchParams } from "react-router";
import { usePacks } from "@/features/composer/queries";
import { useStrings } from "@/i18n";
import { Empty, LinkButton, Loaded, Row, Section } from "@/ui";
import styles from "../settings.module.css";
import { PackEditor } from "./PackEditor";
import { PackImport } from "./PackImport";
import { PackRow } from "./PackRow";
import { GENERAL, type Pack, usePack } from "./queries";
import { text } from "./strings";

const BLANK: Pack = {
  id: "",
  name: "",
  description: "",
  context: "",
  glossary: [],
  axes: [],
  sources: [],
  primary_publishers: [],
  libraries: [],
  volatility: "medium",
};

/** `?edit=ID` opens a pack, `?new` a blank one, and `?new=ID` a copy. */
export function Packs() {
  const [parameters] = useSearchParams();
  const [edited, copied] = [parameters.get("edit"), parameters.get("new")];
  return (
    <Loaded query={usePacks()}>
      {(packs) =>
        edited === null && copied === null ? (
          <List packs={packs} />
        ) : (
          <Opened packs={packs} edited={edited} copied={copied} />
        )
      }
    </Loaded>
  );
}

function List({ packs }: { packs: Pack[] }) {
  const t = useStrings(text);
  const actions = (
    <>
      <PackImport />
      <LinkButton to="?new" variant="primary" icon={Plus}>
        {t.create}
      </LinkButton>
    </>
  );
  return (
    <Section title={t.title} description={t.lead} actions={actions}>
      <ul role="list" className={styles.rows}>
        {packs.map((pack) => (
          <PackRow key={pack.id} pack={pack} />
        ))}
      </ul>
    </Section>
  );
}

function Opened({ packs, edited, copied }: { packs: Pack[]; edited: string | null; copied: string | null }) {
  const t = useStrings(text);
  const found = packs.find(({ id }) => id !== GENERAL && id === (edited ?? copied));
  const pack = edited !== null ? found : found ? { ...found, id: "", name: t.copyOf(found.name) } : BLANK;
  const draft = edited ?? `new.${copied}`;
  return (
    <>
      <Row>
        <LinkButton to="/settings/packs" size="small" icon={ArrowLeft}>
          {t.back}
        </LinkButton>
      </Row>
      {pack?.id ? (
        <Existing id={pack.id} />
      ) : pack ? (
        <PackEditor key={draft} draft={draft} saved={pack} taken={packs.map(({ id }) => id)} />
      ) : (
        <Empty title={t.missing} />
      )}
    </>
  );
}

function Existing({ id }: { id: string }) {
  return (
    <Loaded query={usePack(id)}>
      {(pack) => <PackEditor key={id} draft={id} saved={pack} taken={[]} />}
    </Loaded>
  );
}
