import { Globe, GlobeCheck, GlobeOff } from "lucide-react";
import { useStrings } from "@/i18n";
import { Button, Menu, MenuChoices, optionsOf } from "@/ui";
import styles from "./Composer.module.css";
import type { Draft } from "./draft";
import { text } from "./strings";

const ICONS = { auto: Globe, always: GlobeCheck, never: GlobeOff };

interface SearchPickerProps {
  value: Draft["grounding"];
  onChange: (value: Draft["grounding"]) => void;
}

export function SearchPicker({ value, onChange }: SearchPickerProps) {
  const t = useStrings(text);
  const name = `${t.grounding}, ${t.groundings[value]}`;
  const trigger = (
    <Button variant="ghost" size="small" icon={ICONS[value]} aria-label={name} title={name}>
      <span className={styles.wideOnly}>{t.search}</span>
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      <MenuChoices label={t.grounding} value={value} options={optionsOf(t.groundings)} onChange={onChange} />
    </Menu>
  );
}
