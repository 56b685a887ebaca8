import { count, strings } from "@/i18n";

export const text = strings({
  en: {
    promise: "Each statement of your text is compared with the sources. Nothing is rewritten.",
    libraries: "Libraries",
    draft: "Your text",
    invitation: "Paste your note, letter or brief here, or drop its file. Up to 100 pages.",
    file: "Choose the file to check",
    sources: "Add supporting documents",
    attached: "Supporting documents",
    reach: "What leaves Conclave",
    reaches: {
      auto: "Search for sources, and look the law up",
      never: "Confidential: only calls to the models",
    },
    leaves: {
      auto: "Your text goes to the chosen models. Queries drawn from it go to the search service, its legal references go to the law services, and the pages that it cites are opened.",
      never:
        "Your text goes to the chosen models, and nothing else leaves. It is compared with your documents and with this instance’s copy of the law, if there is one.",
    },
    tooLong: (limit: string) => `The text is over ${limit} characters. Check it in parts.`,
    launch: "Check",
    findings: (n: number) => `${count.en(n, "point", "points")} to look at`,
    none: "No fault was found",
    unproved: (n: number) => `${count.en(n, "statement remains", "statements remain")} without proof.`,
    notLookedUp: (n: number) => `${count.en(n, "legal reference was", "legal references were")} not checked.`,
    show: "Show in the text",
    proposal: "Proposed correction",
    deletion: "Delete this statement.",
    once: (verdict: string) => `Once corrected: ${verdict.toLowerCase()}`,
    accept: "Accept",
    reject: "Reject",
    decided: { accepted: "Accepted", rejected: "Rejected" },
    apply: (n: number) => `Apply ${count.en(n, "correction", "corrections")}`,
    applying: "This makes a new version. Only what changes is checked again.",
  },
  fr: {
    promise: "Chaque affirmation de votre texte est confrontée aux sources. Rien n’est réécrit.",
    libraries: "Bibliothèques",
    draft: "Votre texte",
    invitation:
      "Collez ici votre note, votre courrier ou vos écritures, ou déposez le fichier. 100 pages au plus.",
    file: "Choisir le fichier à vérifier",
    sources: "Ajouter des pièces à l’appui",
    attached: "Pièces à l’appui",
    reach: "Ce qui sort de Conclave",
    reaches: {
      auto: "Chercher des sources et consulter le droit",
      never: "Confidentiel : seulement les appels aux modèles",
    },
    leaves: {
      auto: "Votre texte est envoyé aux modèles choisis. Des requêtes qui en sont tirées partent au service de recherche, ses références juridiques aux bases de droit, et les pages qu’il cite sont ouvertes.",
      never:
        "Votre texte est envoyé aux modèles choisis, et rien d’autre ne sort. Il est comparé à vos pièces et à la copie du droit de cette instance, s’il y en a une.",
    },
    tooLong: (limit) => `Le texte dépasse ${limit} caractères. Vérifiez-le en plusieurs fois.`,
    launch: "Vérifier",
    findings: (n) => `${count.fr(n, "point", "points")} à revoir`,
    none: "Aucune erreur relevée",
    unproved: (n) => `${count.fr(n, "affirmation reste", "affirmations restent")} sans preuve.`,
    notLookedUp: (n) =>
      `${count.fr(n, "référence juridique n’a pas été vérifiée", "références juridiques n’ont pas été vérifiées")}.`,
    show: "Voir dans le texte",
    proposal: "Correction proposée",
    deletion: "Supprimer cette affirmation.",
    once: (verdict) => `Une fois corrigé : ${verdict.toLowerCase()}`,
    accept: "Accepter",
    reject: "Refuser",
    decided: { accepted: "Acceptée", rejected: "Refusée" },
    apply: (n) => `Appliquer ${count.fr(n, "correction", "corrections")}`,
    applying: "Cela crée une nouvelle version. Seul ce qui change est revérifié.",
  },
});
