import { strings } from "@/i18n";

type Difference = [subject: string, reference: string, reinforced: string];

export const text = strings({
  en: {
    title: "Set of rules",
    lead: "It decides how far Conclave searches and checks. Anyone may pick the other set for one question, in the composer’s options.",
    name: { reference: "Reference", reinforced: "Reinforced" },
    summary: {
      reference: "The rules of the first release. Fewer model calls, and fewer searches leave the instance.",
      reinforced:
        "Searches more often, checks each statement of the final text and looks up legal references. It costs more and sends more searches out.",
    },
    current: "In use",
    keep: "Keep these rules",
    use: { reference: "Use the reference rules", reinforced: "Use the reinforced rules" },
    news: "A reinforced set of rules is available",
    unchanged: "The upgrade left this instance on the reference rules. Compare the two sets, then choose.",
    compare: "See the differences",
    differences: "What differs",
    rows: [
      [
        "The final text",
        "Is not read again.",
        "Each statement is checked against the sources. A faulty one is repaired or marked, and lowers the index.",
      ],
      ["Legal references in the answer", "Are not looked up.", "Are looked up, and shown with their status."],
      [
        "The router sizes up the question",
        "In automatic mode only.",
        "Also for a verified answer, a debate, an analysis and the check of a text.",
      ],
      [
        "A search starts",
        "When the facts change fast, for a forecast, when the domain asks for it, or when an article is cited.",
        "Also for any question with facts to verify, except in a quick answer. With documents, only if facts from outside them are needed.",
      ],
      ["If the router fails", "No search is made.", "A search is made."],
      ["Pages of one publisher in a search", "One.", "Up to four, if the publisher is a primary source."],
      [
        "A page with no date",
        "Is refused.",
        "Is dated from its own text, or kept as undated. It is refused only if the facts change fast and it is not a primary source.",
      ],
      ["A source over 18 months old", "Is flagged.", "Is flagged, unless it is law in force or a ruling."],
      ["A second search covers", "The last 24 months.", "Any date, unless the question sets a period."],
      ["After the review", "Nothing is searched.", "One search is made for what is missing."],
      [
        "With documents, the writer reads",
        "The analyst’s note.",
        "The note, and the documents themselves when they are short enough.",
      ],
      ["A follow-up remembers", "The last exchange, shortened.", "The whole thread."],
    ] as Difference[],
  },
  fr: {
    title: "Jeu de règles",
    lead: "Il fixe jusqu’où Conclave cherche et vérifie. Chacun peut prendre l’autre jeu pour une question, dans les options de saisie.",
    name: { reference: "Référence", reinforced: "Renforcé" },
    summary: {
      reference:
        "Les règles de la première version. Moins d’appels aux modèles, et moins de recherches sortent de l’instance.",
      reinforced:
        "Cherche plus souvent, vérifie chaque affirmation du texte final et contrôle les références juridiques. Il coûte plus cher et envoie plus de recherches à l’extérieur.",
    },
    current: "En vigueur",
    keep: "Garder ces règles",
    use: { reference: "Passer aux règles de référence", reinforced: "Passer aux règles renforcées" },
    news: "Un jeu de règles renforcé est disponible",
    unchanged:
      "La mise à jour a laissé cette instance aux règles de référence. Comparez les deux jeux, puis choisissez.",
    compare: "Voir les différences",
    differences: "Ce qui change",
    rows: [
      [
        "Le texte final",
        "N’est pas relu.",
        "Chaque affirmation est confrontée aux sources. Fautive, elle est rectifiée ou signalée, et fait baisser l’indice.",
      ],
      [
        "Les références juridiques de la réponse",
        "Ne sont pas recherchées.",
        "Sont recherchées, et affichées avec leur statut.",
      ],
      [
        "Le routeur évalue la question",
        "En mode automatique seulement.",
        "Aussi pour une réponse vérifiée, une confrontation d’avis, une analyse et la vérification d’un texte.",
      ],
      [
        "Une recherche est lancée",
        "Si les faits changent vite, pour une prévision, si le domaine l’exige ou si un article est cité.",
        "Aussi pour toute question qui porte sur des faits vérifiables, sauf en réponse rapide. Avec des documents, seulement s’il faut des faits extérieurs.",
      ],
      ["Si le routeur échoue", "Aucune recherche n’est faite.", "Une recherche est faite."],
      [
        "Pages d’un même éditeur par recherche",
        "Une.",
        "Jusqu’à quatre, si l’éditeur est une source primaire.",
      ],
      [
        "Une page sans date",
        "Est refusée.",
        "Est datée d’après son texte, ou gardée comme non datée. Elle n’est refusée que si les faits changent vite et qu’elle n’est pas primaire.",
      ],
      [
        "Une source de plus de 18 mois",
        "Est signalée.",
        "Est signalée, sauf un texte en vigueur ou une décision de justice.",
      ],
      [
        "Une seconde recherche couvre",
        "Les 24 derniers mois.",
        "Toutes les dates, sauf si la question fixe une période.",
      ],
      ["Après la relecture", "Rien n’est recherché.", "Une recherche porte sur ce qui manque."],
      [
        "Avec des documents, le rédacteur lit",
        "La note de l’analyste.",
        "La note, et les documents eux-mêmes s’ils sont assez courts.",
      ],
      ["Une relance se souvient", "Du dernier échange, abrégé.", "De tout le fil."],
    ],
  },
});
