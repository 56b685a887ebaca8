import { useNavigate } from "react-router";
import { LibraryChoice } from "@/features/libraries/Choice";
import { DomainsField, faultAt, SaveBar, unplaced, useEdits } from "@/forms";
import { common, useStrings, vocabulary } from "@/i18n";
import { ErrorMessage, Form, optionsOf, Section, Segmented, TextArea, TextField, toast } from "@/ui";
import { text as fieldText } from "./fieldStrings";
import { identifier } from "./identifier";
import { Axes, Glossary, MAX_NAME_CHARACTERS, MAX_SENTENCE_CHARACTERS, Sources } from "./PackLists";
import { type Pack, useSavePack } from "./queries";
import { text } from "./strings";

const MAX_PUBLISHERS = 200;

interface PackEditorProps {
  /** The name under which unsaved changes are kept. */
  draft: string;
  /** Its id is empty if it is still to be created. */
  saved: Pack;
  taken: string[];
}

export function PackEditor({ draft, saved, taken }: PackEditorProps) {
  const t = { ...useStrings(common), ...useStrings(text), ...useStrings(fieldText) };
  const levels = optionsOf(useStrings(vocabulary).volatility);
  const navigate = useNavigate();
  const edits = useEdits(`pack.${draft}`, saved);
  const saving = useSavePack(saved.id === "");
  const onSuccess = () => {
    edits.discard();
    toast(t.saved);
    void navigate("/settings/packs");
  };
  const save = () =>
    saving.mutate({ ...edits.value, id: saved.id || identifier(edits.value.name, taken) }, { onSuccess });
  return (
    <Form onSubmit={save}>
      <Section card title={saved.name || t.create}>
        <TextField
          required
          label={t.name}
          maxLength={MAX_NAME_CHARACTERS}
          error={faultAt(saving.error, "name")}
          {...edits.bind("name")}
        />
        <TextArea
          rows={2}
          label={t.description}
          hint={t.descriptionHint}
          maxLength={MAX_SENTENCE_CHARACTERS}
          {...edits.bind("description")}
        />
        <TextArea
          rows={8}
          label={t.context}
          hint={t.contextHint}
          error={faultAt(saving.error, "context")}
          {...edits.bind("context")}
        />
        <Segmented
          label={t.volatility}
          hint={t.volatilityHint}
          options={levels}
          {...edits.bind("volatility")}
        />
        <DomainsField
          label={t.publishers}
          hint={t.publishersHint}
          max={MAX_PUBLISHERS}
          field="primary_publishers"
          saving={saving}
          {...edits.bind("primary_publishers")}
        />
      </Section>
      <Glossary {...edits.bind("glossary")} />
      <Axes {...edits.bind("axes")} />
      <Sources error={saving.error} {...edits.bind("sources")} />
      <Section card title={t.libraries} description={t.librariesHint}>
        <LibraryChoice {...edits.bind("libraries")} />
      </Section>
      <ErrorMessage error={unplaced(saving.error, "name", "context", "primary_publishers", "sources")} />
      <SaveBar edits={edits} saving={saving} />
    </Form>
  );
}
