import { Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { common, useStrings } from "@/i18n";
import { Button, Callout, IconButton, Row, Section } from "@/ui";
import { type Bound, control, part } from "./binding";

interface RepeatedProps<T> {
  title: (n: number) => string;
  add: string;
  blank: T;
  items: Bound<T[]>;
  children: (item: Bound<T>) => ReactNode;
}

/** A form's list of cards, which can be added and removed. */
export function Repeated<T>({ title, add, blank, items, children }: RepeatedProps<T>) {
  const t = useStrings(common);
  const { value, onChange, error } = control(
    { ...items, faults: items.faults.filter(({ field }) => !field) },
    title,
  );
  return (
    <>
      {value.map((_, position) => {
        const name = title(position + 1);
        const remove = () => onChange(value.filter((_, other) => other !== position));
        return (
          <Section
            key={position}
            card
            title={name}
            actions={<IconButton size="small" icon={Trash2} label={t.remove(name)} onClick={remove} />}
          >
            {children(part(items, position))}
          </Section>
        );
      })}
      {error && <Callout tone="danger">{error}</Callout>}
      <Row>
        <Button size="small" icon={Plus} onClick={() => onChange([...value, blank])}>
          {add}
        </Button>
      </Row>
    </>
  );
}
