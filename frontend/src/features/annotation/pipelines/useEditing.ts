import { useId } from "react";
import { forThisVisit } from "@/app";
import { common, useStrings } from "@/i18n";
import { useRemembered } from "@/lib/remembered";
import { toast } from "@/ui";
import { type Pipeline, type SavedPipeline, useSave } from "./queries";

export const NEW_AGENT = { name: "", instructions: "", model: null };
const NEW_PIPELINE: Pipeline = {
  name: "",
  description: "",
  agents: [NEW_AGENT, NEW_AGENT],
  supervisor: { model: null, severity: "conservative", max_arbitrations: 20, instructions: null },
};

export type Editing = ReturnType<typeof useEditing>;

/** A pipeline's unsaved changes, shared by its editor and by the actions that must not ignore them. */
export function useEditing(saved?: SavedPipeline) {
  const c = useStrings(common);
  const formId = useId();
  const saving = useSave(saved?.id);
  const [edited, setEdited] = useRemembered(
    forThisVisit<Pipeline | null>(`pipeline.${saved?.id ?? "new"}`, null),
  );
  const draft = edited ?? saved?.pipeline ?? NEW_PIPELINE;

  function save(then: (id: string) => void) {
    if (!document.forms.namedItem(formId)?.reportValidity()) return;
    const onSuccess = ({ id }: SavedPipeline) => {
      setEdited(null);
      toast(c.saved);
      then(id);
    };
    saving.mutate(draft, { onSuccess });
  }

  return {
    formId,
    draft,
    dirty: edited !== null,
    change: (fields: Partial<Pipeline>) => setEdited({ ...draft, ...fields }),
    discard: () => setEdited(null),
    save,
    saving,
  };
}
