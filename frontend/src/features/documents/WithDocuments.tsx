import { strings, useStrings } from "@/i18n";
import { Checkbox } from "@/ui";

const text = strings({
  en: {
    label: "Delete the attached documents too",
    hint: "Otherwise they stay under Documents. Those that another request uses, and libraries, always stay.",
  },
  fr: {
    label: "Supprimer aussi les documents joints",
    hint: "Sinon ils restent dans Documents. Ceux qu’une autre demande utilise et les bibliothèques restent toujours.",
  },
});

/** In the dialog that deletes a run or a conversation. */
export function WithDocuments(props: { checked: boolean; onChange: (checked: boolean) => void }) {
  return <Checkbox {...useStrings(text)} {...props} />;
}
