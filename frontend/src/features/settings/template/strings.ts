import { strings } from "@/i18n";

export const text = strings({
  en: {
    title: "Word template",
    lead: "Notes exported to Word take its letterhead, page and styles, for every account.",
    none: "There is no template: notes come out in a plain layout.",
    upload: "Upload a template",
    replace: "Replace",
    download: "Download",
    remove: "Remove",
    confirm: "Remove this template?",
    consequence: "Notes will come out in a plain layout.",
    preparing: "Preparing the file",
    format: "A .docx or .dotx file of up to 5 MB. You may type these into it:",
    placeholders: [
      ["{{text}}", "Where the note goes, on a line of its own. Without it, the note follows what is there."],
      ["{{title}}", "The note’s title, in the text, a header or a footer."],
      ["{{date}}", "The date of the answer."],
    ] as [string, string][],
  },
  fr: {
    title: "Modèle Word",
    lead: "Les notes exportées en Word en prennent l’en-tête, la mise en page et les styles, pour tous les comptes.",
    none: "Aucun modèle : les notes sortent dans une présentation simple.",
    upload: "Déposer un modèle",
    replace: "Remplacer",
    download: "Télécharger",
    remove: "Retirer",
    confirm: "Retirer ce modèle ?",
    consequence: "Les notes sortiront dans une présentation simple.",
    preparing: "Préparer le fichier",
    format: "Un fichier .docx ou .dotx de 5 Mo au plus. Vous pouvez y écrire :",
    placeholders: [
      ["{{texte}}", "La place de la note, seul sur sa ligne. À défaut, elle suit le contenu du modèle."],
      ["{{titre}}", "Le titre de la note, dans le texte, un en-tête ou un pied de page."],
      ["{{date}}", "La date de la réponse."],
    ],
  },
});
