import { strings } from "@/i18n";

export const text = strings({
  en: {
    instance: "The whole instance",
    instanceLead:
      "Once a budget is spent, new requests are refused and those under way deliver what they have. Days and months are those of UTC.",
    accounts: "Each account",
    accountsLead:
      "Unless the account has limits of its own, which are set from its menu in the list of accounts.",
    retention: "Retention",
    retentionLead:
      "What is older is deleted for good, within ten minutes, approved answers included. Libraries are kept.",
    daily: "Daily budget ($)",
    monthly: "Monthly budget ($)",
    storage: "Storage (MB)",
    runs: "Keep requests for (days)",
    documents: "Keep documents for (days)",
    none: "No limit",
    forever: "For ever",
    inherited: "The default",
    sure: "Delete what is older?",
    sureEffect: "Everybody’s requests or documents past that age will be deleted. This cannot be undone.",
    confirm: "Save and delete",
  },
  fr: {
    instance: "Toute l’instance",
    instanceLead:
      "Un budget épuisé fait refuser les nouvelles demandes ; celles en cours livrent ce qu’elles ont. Jours et mois sont comptés en UTC.",
    accounts: "Chaque compte",
    accountsLead:
      "Sauf si le compte a ses propres limites, à fixer depuis son menu dans la liste des comptes.",
    retention: "Conservation",
    retentionLead:
      "Ce qui est plus ancien est supprimé définitivement, sous dix minutes, réponses approuvées comprises. Les bibliothèques restent.",
    daily: "Budget quotidien ($)",
    monthly: "Budget mensuel ($)",
    storage: "Stockage (Mo)",
    runs: "Conserver les demandes (jours)",
    documents: "Conserver les documents (jours)",
    none: "Sans limite",
    forever: "Toujours",
    inherited: "Valeur par défaut",
    sure: "Supprimer ce qui est plus ancien ?",
    sureEffect:
      "Les demandes ou documents qui dépassent cet âge seront supprimés pour tous, sans retour possible.",
    confirm: "Enregistrer et supprimer",
  },
});
