import { labelOf, strings, terms, useStrings } from "@/i18n";

const text = strings({
  en: {
    domain: "Domain context",
    glossary: "Glossary",
    criteria: "Criteria",
    plainness: "Plainness",
    dossier: "Dossier",
    method: "Method",
    general: "general public",
    check: "review",
    reading: "reading",
    libraries: "libraries",
    gate: "source scoring",
    citations: "citation rewrite",
    six_hats: "six hats",
    triz: "TRIZ",
    scamper: "SCAMPER",
    first_principles: "first principles",
    contrarian: "contrarian",
    executor: "executor",
    expansionist: "expansionist",
    outsider: "outsider",
    decide: "decision",
    conservative: "conservative",
  },
  fr: {
    domain: "Contexte de domaine",
    glossary: "Glossaire",
    criteria: "Critères",
    plainness: "Vulgarisation",
    dossier: "Dossier",
    method: "Méthode",
    general: "grand public",
    check: "relecture",
    reading: "lecture",
    libraries: "bibliothèques",
    gate: "notation des sources",
    citations: "reprise des citations",
    six_hats: "six chapeaux",
    triz: "TRIZ",
    scamper: "SCAMPER",
    first_principles: "premiers principes",
    contrarian: "contradicteur",
    executor: "exécutant",
    expansionist: "expansionniste",
    outsider: "regard extérieur",
    decide: "décision",
    conservative: "prudent",
  },
});

/** `supervisor_strict` is a variant of a role's prompt, as `scout.gate` is. */
function parts(name: string): string[] {
  return name.replace(/^supervisor_/, "supervisor.").split(".");
}

/** Whether the prompt is a role's own, as opposed to a block that is added to several. */
export function isOfRole(name: string): boolean {
  const [head = ""] = parts(name);
  return head !== "base" && Object.hasOwn(terms.en.role, head);
}

/** Names a prompt in the reader's language. A part with no translation shows as it is. */
export function usePromptName(): (name: string) => string {
  const labels = { ...useStrings(terms).role, ...useStrings(text) };
  return (name) =>
    parts(name)
      .map((part) => labelOf(labels, part))
      .join(" · ");
}
