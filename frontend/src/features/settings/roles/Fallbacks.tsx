import { ArrowUp, X } from "lucide-react";
import { common, useStrings } from "@/i18n";
import { IconButton, Select, Stack } from "@/ui";
import styles from "./Fallbacks.module.css";
import { text } from "./strings";

const MAX_FALLBACKS = 4;

interface FallbacksProps {
  /** What the role does with these models. */
  words: { others: string; hint: string; add: string };
  value: string[];
  /** The models that may still be added. */
  spare: string[];
  label: (model: string) => string;
  error?: string;
  onChange: (models: string[]) => void;
}

export function Fallbacks({ words, value, spare, label, error, onChange }: FallbacksProps) {
  const t = { ...useStrings(common), ...useStrings(text) };
  const without = (model: string) => value.filter((kept) => kept !== model);
  const addable = spare.map((id) => ({ value: id, label: id, disabled: value.length >= MAX_FALLBACKS }));
  return (
    <Stack gap={2}>
      <Select
        label={words.others}
        hint={words.hint}
        error={error}
        value=""
        options={[{ value: "", label: words.add }, ...addable]}
        onChange={(model) => onChange([...value, model])}
      />
      <ol role="list" hidden={value.length === 0} className={styles.list}>
        {value.map((model, position) => (
          <li key={model}>
            <span>{label(model)}</span>
            {position > 0 && (
              <IconButton
                size="small"
                icon={ArrowUp}
                label={t.raise(model)}
                onClick={() => onChange(without(model).toSpliced(position - 1, 0, model))}
              />
            )}
            <IconButton
              size="small"
              icon={X}
              label={t.remove(model)}
              onClick={() => onChange(without(model))}
            />
          </li>
        ))}
      </ol>
    </Stack>
  );
}
