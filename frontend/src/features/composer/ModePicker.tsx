import {
  ChevronDown,
  FileCheck,
  FileSearch,
  Highlighter,
  Scale,
  ShieldCheck,
  Sparkles,
  Users,
  Zap,
} from "lucide-react";
import { useStrings, vocabulary } from "@/i18n";
import { Button, Menu, MenuChoices, optionsOf } from "@/ui";
import styles from "./Composer.module.css";
import type { Draft, Mode } from "./draft";
import { useEstimate, useModes } from "./queries";
import { text } from "./strings";

const ICONS = {
  auto: Sparkles,
  quick: Zap,
  verified: ShieldCheck,
  debate: Scale,
  analysis: FileSearch,
  council: Users,
  annotation: Highlighter,
  check: FileCheck,
};

interface ModePickerProps {
  mode: Mode;
  rules: Draft["rules"];
  onChange: (mode: Mode) => void;
}

export function ModePicker({ mode, rules, onChange }: ModePickerProps) {
  const t = useStrings(text);
  const v = useStrings(vocabulary);
  const estimate = useEstimate(rules);
  const declared = useModes().map((each) => each.mode);
  // Should the list fail to load, the choice stays open and the server has the last word.
  const offered = optionsOf(v.mode).filter(({ value }) =>
    declared.length ? declared.includes(value) : value !== "check",
  );
  const options = offered.map(({ value, label }) => {
    const Icon = ICONS[value];
    return {
      value,
      label: (
        <span className={styles.mode}>
          <Icon aria-hidden />
          <span>
            <strong>{label}</strong> <small>{estimate(value)}</small> <small>{t.modes[value]}</small>
          </span>
        </span>
      ),
    };
  });
  const trigger = (
    <Button
      variant="ghost"
      size="small"
      icon={ICONS[mode]}
      className={styles.modeButton}
      aria-label={`${t.mode}, ${v.mode[mode]}`}
    >
      <span>{v.mode[mode]}</span>
      <ChevronDown aria-hidden />
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      <MenuChoices label={t.mode} value={mode} options={options} onChange={onChange} />
    </Menu>
  );
}
