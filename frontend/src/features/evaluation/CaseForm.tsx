import { Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { common, strings, useLanguage, useStrings, vocabulary } from "@/i18n";
import { Button, Dialog, ErrorMessage, Form, Grid, IconButton, optionsOf, Row } from "@/ui";
import { Section, Select, TextArea, TextField } from "@/ui";
import { type Draft, NO_DEFECT, NO_SOURCE, toCase, toDraft, verdictOf } from "./draft";
import { usePatternName } from "./Marks";
import { type StoredCase, useSaveCase } from "./queries";
import { PATTERNS, terms } from "./terms";

const text = strings({
  en: {
    name: "Name",
    language: "Language",
    addDefect: "Add a defect",
    summary: "What is wrong",
    passages: "Passages",
    passagesHint: "Copied from the answer, one a line. None for an omission.",
    keywords: "Keywords",
    keywordsHint: "One group a line, with commas. A review must use a word from every group.",
    addSource: "Add a source",
    source: (n: number) => `Source S${n}`,
    sourceFields: { title: "Title", url: "Address", publisher: "Publisher", published: "Date" },
    excerpt: "Excerpt",
  },
  fr: {
    name: "Nom",
    language: "Langue",
    addDefect: "Ajouter un défaut",
    summary: "Ce qui ne va pas",
    passages: "Passages",
    passagesHint: "Copiés de la réponse, un par ligne. Aucun pour une omission.",
    keywords: "Mots-clés",
    keywordsHint:
      "Un groupe par ligne, avec des virgules. La relecture doit employer un mot de chaque groupe.",
    addSource: "Ajouter une source",
    source: (n) => `Source S${n}`,
    sourceFields: { title: "Titre", url: "Adresse", publisher: "Émetteur", published: "Date" },
    excerpt: "Extrait",
  },
});

const BLANK: Omit<Draft, "language"> = {
  pattern: "P1",
  domain: "software",
  question: "",
  answer: "",
  sources: [],
  defects: [NO_DEFECT],
};

export function CaseForm({
  title,
  stored,
  onClose,
}: {
  title: string;
  stored?: StoredCase;
  onClose: () => void;
}) {
  const t = { ...useStrings(common), ...useStrings(terms), ...useStrings(text) };
  const v = useStrings(vocabulary);
  const patternName = usePatternName();
  const language = useLanguage();
  const [name, setName] = useState(stored?.name ?? "");
  const [draft, setDraft] = useState(stored ? toDraft(stored.case) : { ...BLANK, language });
  const save = useSaveCase(stored?.id);
  const bind = binder(draft, setDraft);
  const verdict = verdictOf(draft.pattern);
  return (
    <Dialog size="large" title={title} onClose={onClose}>
      <Form onSubmit={() => save.mutate({ name, case: toCase(draft) }, { onSuccess: onClose })}>
        <Grid minRem={16}>
          <TextField required label={t.name} value={name} onChange={setName} />
          <Select
            label={t.language}
            options={optionsOf({ fr: "Français", en: "English" })}
            {...bind("language")}
          />
          <Select
            label={t.pattern}
            hint={`${t.expected} · ${v.verdict[verdict]}`}
            options={PATTERNS.map((value) => ({ value, label: patternName(value) }))}
            {...bind("pattern")}
          />
          <Select label={t.domain} options={optionsOf(t.domains)} {...bind("domain")} />
        </Grid>
        <TextArea required rows={2} label={t.question} {...bind("question")} />
        <TextArea required rows={7} label={t.answer} {...bind("answer")} />
        <Repeated title={t.source} add={t.addSource} blank={NO_SOURCE} {...bind("sources")}>
          {(field) => (
            <>
              <Grid minRem={16}>
                <TextField required label={t.sourceFields.title} {...field("title")} />
                <TextField required label={t.sourceFields.url} {...field("url")} />
                <TextField required label={t.sourceFields.publisher} {...field("publisher")} />
                <TextField type="date" label={t.sourceFields.published} {...field("published")} />
              </Grid>
              <TextArea required label={t.excerpt} {...field("text")} />
            </>
          )}
        </Repeated>
        {verdict !== "approve" && (
          <Repeated title={t.defect} add={t.addDefect} blank={NO_DEFECT} {...bind("defects")}>
            {(field) => (
              <>
                <TextField required label={t.summary} {...field("summary")} />
                <TextArea rows={2} label={t.passages} hint={t.passagesHint} {...field("passages")} />
                <TextArea rows={2} label={t.keywords} hint={t.keywordsHint} {...field("keywords")} />
              </>
            )}
          </Repeated>
        )}
        <ErrorMessage error={save.error} />
        <Row justify="end">
          <Button onClick={onClose}>{t.cancel}</Button>
          <Button type="submit" variant="primary" busy={save.isPending}>
            {t.save}
          </Button>
        </Row>
      </Form>
    </Dialog>
  );
}

type Binder<T> = <Key extends keyof T>(key: Key) => { value: T[Key]; onChange: (value: T[Key]) => void };

function binder<T>(whole: T, change: (whole: T) => void): Binder<T> {
  return (key) => ({ value: whole[key], onChange: (value) => change({ ...whole, [key]: value }) });
}

interface RepeatedProps<T> {
  title: (n: number) => string;
  add: string;
  blank: T;
  value: T[];
  onChange: (items: T[]) => void;
  children: (field: Binder<T>) => ReactNode;
}

function Repeated<T>({ title, add, blank, value, onChange, children }: RepeatedProps<T>) {
  const t = useStrings(common);
  return (
    <>
      {value.map((item, position) => {
        const name = title(position + 1);
        const remove = () => onChange(value.filter((_, other) => other !== position));
        const replace = (changed: T) =>
          onChange(value.map((kept, other) => (other === position ? changed : kept)));
        return (
          <Section
            key={position}
            card
            title={name}
            actions={<IconButton size="small" icon={Trash2} label={t.remove(name)} onClick={remove} />}
          >
            {children(binder(item, replace))}
          </Section>
        );
      })}
      <Row>
        <Button size="small" icon={Plus} onClick={() => onChange([...value, blank])}>
          {add}
        </Button>
      </Row>
    </>
  );
}
