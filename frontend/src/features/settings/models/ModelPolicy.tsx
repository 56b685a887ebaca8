import type { Schemas } from "@/api";
import { SaveBar, useEdits } from "@/forms";
import { common, strings, useStrings } from "@/i18n";
import { ErrorMessage, Form, Grid, Loaded, NumberField, Section, Select, Switch, toast } from "@/ui";
import { type Model, useModelSettings, useSaveModelSettings } from "./queries";

type Saved = Schemas["ModelSettings-Output"];

const text = strings({
  en: {
    title: "How models are used",
    deny: "Use only providers that do not train on prompts",
    denyHint:
      "They may still keep them. Sent to OpenRouter with each call: a model with no such provider fails, and its fallback takes over.",
    zdr: "Use only providers that keep nothing (zero data retention)",
    zdrHint: "Fewer models remain. Neither setting applies to your own servers, or to search.",
    embedding: "Embedding model",
    none: "None: search by words only",
    embeddingHint: "Finds passages of documents by their meaning. It receives their text.",
    panel: "Models in a debate",
    panelHint: "From 2 to 5. Each one adds its calls to the cost.",
    pages: "Pages read in an analysis",
    pagesHint: "From 6 to 500: the most that the analyst may open in one run.",
  },
  fr: {
    title: "Usage des modèles",
    deny: "N’utiliser que des fournisseurs qui n’entraînent pas leurs modèles sur les prompts",
    denyHint:
      "Ils peuvent encore les conserver. Transmis à OpenRouter à chaque appel : un modèle sans fournisseur de ce type échoue, et son repli prend le relais.",
    zdr: "N’utiliser que des fournisseurs qui ne conservent rien (rétention nulle)",
    zdrHint:
      "Il reste moins de modèles. Ces deux réglages ne valent ni pour vos serveurs, ni pour la recherche.",
    embedding: "Modèle d’embedding",
    none: "Aucun : recherche par mots",
    embeddingHint: "Retrouve les passages des documents par leur sens. Il en reçoit le texte.",
    panel: "Modèles par débat",
    panelHint: "De 2 à 5. Chacun ajoute ses appels au coût.",
    pages: "Pages lues par analyse",
    pagesHint: "De 6 à 500 : le maximum que l’analyste peut ouvrir en un run.",
  },
});

export function ModelPolicy({ models }: { models: Model[] }) {
  return (
    <Section card title={useStrings(text).title}>
      <Loaded query={useModelSettings()}>{(saved) => <PolicyForm saved={saved} models={models} />}</Loaded>
    </Section>
  );
}

function PolicyForm({ saved, models }: { saved: Saved; models: Model[] }) {
  const t = { ...useStrings(common), ...useStrings(text) };
  const edits = useEdits("model-settings", saved);
  const saving = useSaveModelSettings();
  const { value } = edits;
  const embedders = models
    .filter(({ id, kind, listed }) => kind === "embedding" && (listed || id === value.embedding_model))
    .map(({ id }) => ({ value: id, label: id }));
  const onSuccess = () => {
    edits.discard();
    toast(t.saved);
  };
  return (
    <Form onSubmit={() => saving.mutate(value, { onSuccess })}>
      <Switch
        label={t.deny}
        hint={t.denyHint}
        checked={value.data_collection === "deny" || value.zdr}
        onChange={(deny) =>
          edits.set(deny ? { data_collection: "deny" } : { data_collection: "allow", zdr: false })
        }
      />
      <Switch label={t.zdr} hint={t.zdrHint} checked={value.zdr} onChange={(zdr) => edits.set({ zdr })} />
      <Grid>
        <Select
          label={t.embedding}
          hint={t.embeddingHint}
          value={value.embedding_model ?? ""}
          options={[{ value: "", label: t.none }, ...embedders]}
          onChange={(id) => edits.set({ embedding_model: id || null })}
        />
        <NumberField
          min={2}
          max={5}
          label={t.panel}
          hint={t.panelHint}
          {...edits.bindRequired("panel_size")}
        />
        <NumberField
          min={6}
          max={500}
          label={t.pages}
          hint={t.pagesHint}
          {...edits.bindRequired("page_budget")}
        />
      </Grid>
      <ErrorMessage error={saving.error} />
      <SaveBar edits={edits} saving={saving} />
    </Form>
  );
}
