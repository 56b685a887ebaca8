import { DomainsField, SaveBar, unplaced, useEdits } from "@/forms";
import { common, useStrings } from "@/i18n";
import { ErrorMessage, Form, Grid, Loaded, NumberField, Section, Switch, toast } from "@/ui";
import { Law } from "./Law";
import { Provider } from "./Provider";
import { type SearchSettings, useSaveSearchSettings, useSearchSettings } from "./queries";
import { text } from "./strings";

export function Search() {
  return (
    <>
      <Section card title={useStrings(text).title}>
        <Loaded query={useSearchSettings()}>{(saved) => <SearchForm saved={saved} />}</Loaded>
      </Section>
      <Provider />
      <Law />
    </>
  );
}

function SearchForm({ saved }: { saved: SearchSettings }) {
  const t = { ...useStrings(common), ...useStrings(text) };
  const edits = useEdits("search", saved);
  const saving = useSaveSearchSettings();
  const domains = (field: "primary_publishers" | "blocked_domains") => ({
    field,
    saving,
    ...edits.bind(field),
  });
  const onSuccess = () => {
    edits.discard();
    toast(t.saved);
  };
  return (
    <Form onSubmit={() => saving.mutate(edits.value, { onSuccess })}>
      <Switch
        label={t.enabled}
        hint={t.enabledHint}
        checked={edits.value.enabled}
        onChange={(enabled) => edits.set({ enabled })}
      />
      <Grid>
        <NumberField
          min={1}
          max={15}
          label={t.results}
          hint={t.resultsHint}
          {...edits.bindRequired("results_per_query")}
        />
        <NumberField
          min={500}
          max={8000}
          label={t.characters}
          hint={t.charactersHint}
          {...edits.bindRequired("characters_per_source")}
        />
      </Grid>
      <DomainsField
        label={t.publishers}
        hint={t.publishersHint}
        max={200}
        {...domains("primary_publishers")}
      />
      <DomainsField label={t.blocked} hint={t.blockedHint} max={1000} {...domains("blocked_domains")} />
      <ErrorMessage error={unplaced(saving.error, "primary_publishers", "blocked_domains")} />
      <SaveBar edits={edits} saving={saving} />
    </Form>
  );
}
