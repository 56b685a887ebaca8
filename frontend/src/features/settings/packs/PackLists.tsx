import { faultAt } from "@/forms";
import { useStrings } from "@/i18n";
import { optionsOf, Select, TextArea, TextField } from "@/ui";
import { Entries } from "./Entries";
import styles from "./Entries.module.css";
import { text } from "./fieldStrings";
import type { Pack } from "./queries";

export const MAX_NAME_CHARACTERS = 120;
export const MAX_SENTENCE_CHARACTERS = 1000;

const NAME = { required: true, maxLength: MAX_NAME_CHARACTERS, pattern: String.raw`.*\S.*` };
const SENTENCE = { rows: 1, className: styles.wide, maxLength: MAX_SENTENCE_CHARACTERS };
const BLANK_SOURCE: Pack["sources"][number] = {
  type: "http",
  name: "",
  url: "",
  default_code: "",
  trigger: "high_volatility",
};

interface ListProps<Key extends keyof Pack> {
  value: Pack[Key];
  onChange: (value: Pack[Key]) => void;
}

export function Glossary(list: ListProps<"glossary">) {
  const t = useStrings(text);
  return (
    <Entries wording={t.glossary} blank={{ term: "", definition: "" }} max={300} {...list}>
      {(entry, change) => (
        <>
          <TextField
            {...NAME}
            hideLabel
            label={t.term}
            placeholder={t.term}
            value={entry.term}
            onChange={(term) => change({ term })}
          />
          <TextArea
            {...SENTENCE}
            hideLabel
            label={t.definition}
            placeholder={t.definition}
            value={entry.definition}
            onChange={(definition) => change({ definition })}
          />
        </>
      )}
    </Entries>
  );
}

export function Axes(list: ListProps<"axes">) {
  const t = useStrings(text);
  return (
    <Entries wording={t.axes} blank={{ name: "", description: "" }} max={12} {...list}>
      {(axis, change) => (
        <>
          <TextField
            {...NAME}
            hideLabel
            label={t.name}
            placeholder={t.name}
            value={axis.name}
            onChange={(name) => change({ name })}
          />
          <TextArea
            {...SENTENCE}
            hideLabel
            label={t.axisDescription}
            placeholder={t.axisDescription}
            value={axis.description}
            onChange={(description) => change({ description })}
          />
        </>
      )}
    </Entries>
  );
}

export function Sources({ error, ...list }: ListProps<"sources"> & { error: Error | null }) {
  const t = useStrings(text);
  return (
    <Entries wording={t.sources} blank={BLANK_SOURCE} max={12} {...list}>
      {(source, change, position) => (
        <>
          <TextField {...NAME} label={t.name} value={source.name} onChange={(name) => change({ name })} />
          <Select
            label={t.type}
            options={optionsOf(t.types)}
            value={source.type}
            onChange={(type) => change({ type, url: "", default_code: "" })}
          />
          <Select
            label={t.trigger}
            options={optionsOf(t.triggers)}
            value={source.trigger}
            onChange={(trigger) => change({ trigger })}
          />
          {source.type === "http" ? (
            <TextField
              required
              className={styles.whole}
              inputMode="url"
              maxLength={2000}
              label={t.url}
              hint={t.urlHint}
              error={faultAt(error, `sources.${position}`) && t.urlRule}
              placeholder="https://data.example.org/search?q={query}"
              value={source.url}
              onChange={(url) => change({ url })}
            />
          ) : (
            <TextField
              className={styles.whole}
              maxLength={200}
              label={t.code}
              hint={t.codeHint}
              error={faultAt(error, `sources.${position}`)}
              placeholder="Code de l’urbanisme"
              value={source.default_code}
              onChange={(default_code) => change({ default_code })}
            />
          )}
        </>
      )}
    </Entries>
  );
}
