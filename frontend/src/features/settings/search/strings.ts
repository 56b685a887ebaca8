import { count, strings } from "@/i18n";

export const PROVIDER_NAMES = { exa: "Exa", searxng: "SearXNG" };

export const text = strings({
  en: {
    title: "Web search",
    enabled: "Search the web before writing",
    enabledHint:
      "When off, answers on recent facts rest on the models’ memory, say so, and get a lower index.",
    results: "Results for each query",
    resultsHint: "From 1 to 15.",
    characters: "Characters kept from each source",
    charactersHint: "From 500 to 8,000. Longer excerpts cost more to read.",
    publishers: "Primary publishers",
    publishersHint:
      "Their pages count as primary sources, and a second search turns to them when the first falls short.",
    blocked: "Blocked sites",
    blockedHint: "Never used as sources, for any account. Subdomains are included.",
    provider: "Provider and keys",
    providerLead: "Keys are read from the server’s environment, and never shown here.",
    statusFailed: "The scout did not say which keys are set",
    serving: (provider: string) => `Searches go to ${provider}.`,
    noProvider:
      "No search provider is configured. Set EXA_API_KEY or CONCLAVE_SEARXNG_URL, then restart Conclave.",
    exa: "Exa key",
    searxng: "SearXNG address",
    openlegi: "Légifrance token",
    private: "Pack sources on a private network",
    set: "Set",
    unset: "Not set",
    allowed: "Allowed",
    refused: "Refused",
    query: "Words to search for, as a test",
    sample: "inflation in France",
    test: "Test the search",
    testHint: "One search, charged at the provider’s price.",
    found: (results: number) => count.en(results, "result", "results"),
  },
  fr: {
    title: "Recherche web",
    enabled: "Chercher sur le web avant de rédiger",
    enabledHint:
      "Sans elle, une réponse sur des faits récents tient à la mémoire des modèles, le dit, et voit son indice baisser.",
    results: "Résultats par requête",
    resultsHint: "De 1 à 15.",
    characters: "Caractères gardés par source",
    charactersHint: "De 500 à 8 000. Un extrait plus long coûte plus cher à lire.",
    publishers: "Émetteurs primaires",
    publishersHint:
      "Leurs pages valent sources primaires, et une seconde recherche se tourne vers eux si la première ne suffit pas.",
    blocked: "Sites bloqués",
    blockedHint: "Jamais pris pour sources, quel que soit le compte. Les sous-domaines sont compris.",
    provider: "Fournisseur et clés",
    providerLead: "Les clés sont lues dans l’environnement du serveur, et ne s’affichent jamais ici.",
    statusFailed: "L’éclaireur n’a pas dit quelles clés sont définies",
    serving: (provider) => `Les recherches passent par ${provider}.`,
    noProvider:
      "Aucun fournisseur de recherche n’est configuré. Définissez EXA_API_KEY ou CONCLAVE_SEARXNG_URL, puis redémarrez Conclave.",
    exa: "Clé Exa",
    searxng: "Adresse SearXNG",
    openlegi: "Jeton Légifrance",
    private: "Sources de packs sur un réseau privé",
    set: "En place",
    unset: "À définir",
    allowed: "Permises",
    refused: "Refusées",
    query: "Mots à chercher, pour essai",
    sample: "inflation en France",
    test: "Tester la recherche",
    testHint: "Une seule recherche, payée au prix du fournisseur.",
    found: (results) => count.fr(results, "résultat", "résultats"),
  },
});
