import { strings } from "./strings";
import { vocabulary } from "./vocabulary";

/** The technical names that the cockpit and the settings use where other screens use everyday words. */
export const terms = strings({
  en: {
    role: { ...vocabulary.en.role, router: "Router", scout: "Scout", builder: "Builder" },
    grounding: { ...vocabulary.en.grounding, reussi: "Well grounded", partiel: "Weakly grounded" },
  },
  fr: {
    role: { ...vocabulary.fr.role, router: "Routeur", scout: "Éclaireur", builder: "Bâtisseur" },
    grounding: {
      reussi: "Ancrage réussi",
      secondaire: "Ancrage secondaire",
      partiel: "Ancrage faible",
      partiel_non_probant: "Ancrage non probant",
      echoue: "Ancrage échoué",
      desactive: "Ancrage désactivé",
      non_requis: "Ancrage non requis",
    },
  },
});
