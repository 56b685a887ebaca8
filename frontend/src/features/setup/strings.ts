import { count, strings } from "@/i18n";

export const text = strings({
  en: {
    title: "Set up Conclave",
    lead: "Four steps to a first answer. All of it can be changed later, in the settings.",
    done: "done",
    again: "Check again",
    server: "Connect a model server",
    configured: (servers: string) => `Configured: ${servers}.`,
    noServer:
      "None is configured. Keys stay on the server: set one of these in its environment, then restart Conclave.",
    hosted: "Hosted models, through OpenRouter",
    own: "Your own server: Ollama, llama.cpp, vLLM",
    demoTitle: "This is the demonstration model",
    demo: "It shows how a request is handled, but is too small to judge an answer. For real use, set one of these and restart Conclave.",
    models: "Choose the models",
    afterServer: "Conclave proposes a first set once it can read a server’s catalogue.",
    proposal:
      "Models from several vendors catch more of each other’s mistakes. You pay your provider for each call.",
    nothing: "The catalogue holds nothing to propose. Choose models yourself.",
    activate: (models: number) => `Activate ${count.en(models, "model", "models")}`,
    active: (models: number) =>
      `${count.en(models, "model is", "models are")} active. Conclave gives each role one that suits it.`,
    few: "A debate takes three.",
    browse: "Browse all models",
    search: "Add web search (optional)",
    searchOn: (provider: string) => `Sources come from ${provider}.`,
    searchOff:
      "Without it, answers cite only your documents, and say when recent facts went unchecked. Set EXA_API_KEY or CONCLAVE_SEARXNG_URL to add it.",
    ask: "Ask a first question",
    askLead:
      "One model drafts, another reviews, and the draft is corrected if need be. Nothing is sent until you say so.",
    question: "What is the difference between a law and a decree in France?",
    open: "Try it with an example",
    invite: "Invite colleagues",
  },
  fr: {
    title: "Mise en route",
    lead: "Quatre étapes jusqu’à une première réponse. Tout se modifie ensuite dans les réglages.",
    done: "fait",
    again: "Vérifier à nouveau",
    server: "Relier un serveur de modèles",
    configured: (servers) => `Configuré : ${servers}.`,
    noServer:
      "Aucun n’est configuré. Les clés restent sur le serveur : définissez l’une de ces variables dans son environnement, puis redémarrez Conclave.",
    hosted: "Modèles hébergés, par OpenRouter",
    own: "Votre serveur : Ollama, llama.cpp, vLLM",
    demoTitle: "C’est le modèle de démonstration",
    demo: "Il montre le déroulement d’une demande, mais il est trop petit pour juger une réponse. Pour un usage réel, définissez l’une de ces variables et redémarrez Conclave.",
    models: "Choisir les modèles",
    afterServer: "Conclave proposera une sélection dès qu’il pourra lire le catalogue d’un serveur.",
    proposal:
      "Des modèles de plusieurs éditeurs repèrent mieux les erreurs les uns des autres. Chaque appel est payé à votre fournisseur.",
    nothing: "Le catalogue n’offre rien à proposer. Choisissez vous-même les modèles.",
    activate: (models) => `Activer ${count.fr(models, "modèle", "modèles")}`,
    active: (models) =>
      `${count.fr(models, "modèle est actif", "modèles sont actifs")}. Conclave en donne à chaque rôle un qui lui convient.`,
    few: "Un débat en demande trois.",
    browse: "Parcourir tous les modèles",
    search: "Ajouter la recherche web (facultatif)",
    searchOn: (provider) => `Les sources viennent de ${provider}.`,
    searchOff:
      "Sans elle, les réponses ne citent que vos documents, et préviennent quand des faits récents n’ont pas été vérifiés. Pour l’ajouter, définissez EXA_API_KEY ou CONCLAVE_SEARXNG_URL.",
    ask: "Poser une première question",
    askLead:
      "Un modèle rédige, un autre relit, et le brouillon est corrigé au besoin. Rien ne part sans votre accord.",
    question: "Quelle est la différence entre une loi et un décret en France ?",
    open: "Essayer avec un exemple",
    invite: "Inviter des collègues",
  },
});
