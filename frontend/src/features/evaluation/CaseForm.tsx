import { useState } from "react";
import { faultsOf } from "@/forms";
import { strings, useLanguage, useStrings, vocabulary } from "@/i18n";
import {
  Dialog,
  DialogButtons,
  ErrorMessage,
  Form,
  Grid,
  optionsOf,
  Select,
  TextArea,
  TextField,
} from "@/ui";
import { type Bound, control, part } from "./binding";
import { type Draft, NO_DEFECT, NO_SOURCE, toCase, toDraft, verdictOf } from "./draft";
import { usePatternName } from "./Marks";
import { type StoredCase, useSaveCase } from "./queries";
import { Repeated } from "./Repeated";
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
    line: (n: number) => `line ${n}:`,
    refused: "The case was not saved. Correct what is marked above.",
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
    line: (n) => `ligne ${n} :`,
    refused: "Le cas n’a pas été enregistré. Corrigez ce qui est signalé plus haut.",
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
  const t = { ...useStrings(terms), ...useStrings(text) };
  const v = useStrings(vocabulary);
  const patternName = usePatternName();
  const language = useLanguage();
  const [typed, setTyped] = useState({
    name: stored?.name ?? "",
    case: stored ? toDraft(stored.case) : { ...BLANK, language },
  });
  const save = useSaveCase(stored?.id);
  const form = { value: typed, onChange: setTyped, faults: faultsOf(save.error) };
  const draft = part(form, "case");
  const field = <T, Key extends keyof T & string>(whole: Bound<T>, key: Key) =>
    control(part(whole, key), t.line);
  const verdict = verdictOf(draft.value.pattern);
  return (
    <Dialog size="large" title={title} onClose={onClose}>
      <Form onSubmit={() => save.mutate({ ...typed, case: toCase(typed.case) }, { onSuccess: onClose })}>
        <Grid minRem={16}>
          <TextField required label={t.name} {...field(form, "name")} />
          <Select
            label={t.language}
            options={optionsOf({ fr: "Français", en: "English" })}
            {...field(draft, "language")}
          />
          <Select
            label={t.pattern}
            hint={`${t.expected} · ${v.verdict[verdict]}`}
            options={PATTERNS.map((value) => ({ value, label: patternName(value) }))}
            {...field(draft, "pattern")}
          />
          <Select label={t.domain} options={optionsOf(t.domains)} {...field(draft, "domain")} />
        </Grid>
        <TextArea required rows={2} label={t.question} {...field(draft, "question")} />
        <TextArea required rows={7} label={t.answer} {...field(draft, "answer")} />
        <Repeated title={t.source} add={t.addSource} blank={NO_SOURCE} items={part(draft, "sources")}>
          {(source) => (
            <>
              <Grid minRem={16}>
                <TextField required label={t.sourceFields.title} {...field(source, "title")} />
                <TextField required label={t.sourceFields.url} {...field(source, "url")} />
                <TextField required label={t.sourceFields.publisher} {...field(source, "publisher")} />
                <TextField type="date" label={t.sourceFields.published} {...field(source, "published")} />
              </Grid>
              <TextArea required label={t.excerpt} {...field(source, "text")} />
            </>
          )}
        </Repeated>
        {verdict !== "approve" && (
          <Repeated title={t.defect} add={t.addDefect} blank={NO_DEFECT} items={part(draft, "defects")}>
            {(defect) => (
              <>
                <TextField required label={t.summary} {...field(defect, "summary")} />
                <TextArea rows={2} label={t.passages} hint={t.passagesHint} {...field(defect, "passages")} />
                <TextArea rows={2} label={t.keywords} hint={t.keywordsHint} {...field(defect, "keywords")} />
              </>
            )}
          </Repeated>
        )}
        <ErrorMessage error={form.faults.length ? new Error(t.refused) : save.error} />
        <DialogButtons busy={save.isPending} onCancel={onClose} />
      </Form>
    </Dialog>
  );
}
