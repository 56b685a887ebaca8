import { Plus, Trash2 } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { flushSync } from "react-dom";
import { common, useStrings } from "@/i18n";
import { Button, IconButton, Muted, Row, Section } from "@/ui";
import styles from "./Entries.module.css";

interface EntriesProps<T> {
  wording: { title: string; lead: string; add: string; entry: string };
  value: T[];
  blank: T;
  max: number;
  onChange: (entries: T[]) => void;
  children: (entry: T, change: (fields: Partial<T>) => void, position: number) => ReactNode;
}

/** A list whose entries each have a few fields. */
export function Entries<T>({ wording, value, blank, max, onChange, children }: EntriesProps<T>) {
  const t = useStrings(common);
  const list = useRef<HTMLDivElement>(null);
  const add = () => {
    flushSync(() => onChange([...value, blank]));
    list.current?.lastElementChild?.querySelector("input")?.focus();
  };
  return (
    <Section card title={wording.title} description={wording.lead}>
      <div ref={list} className={styles.entries}>
        {value.map((entry, position) => (
          <div
            key={position}
            role="group"
            aria-label={`${wording.entry} ${position + 1}`}
            className={styles.entry}
          >
            <div className={styles.fields}>
              {children(entry, (fields) => onChange(value.with(position, { ...entry, ...fields })), position)}
            </div>
            <IconButton
              icon={Trash2}
              label={t.remove(`${wording.entry.toLowerCase()} ${position + 1}`)}
              onClick={() => onChange(value.toSpliced(position, 1))}
            />
          </div>
        ))}
      </div>
      <Row gap={3}>
        <Button size="small" icon={Plus} disabled={value.length >= max} onClick={add}>
          {wording.add}
        </Button>
        {value.length >= max && <Muted small>{`${value.length} / ${max}`}</Muted>}
      </Row>
    </Section>
  );
}
