"""What the scout tells the user about a run."""

from conclave_shared.values.diagnostics import info, reservation

GROUNDING_SECONDARY = reservation(
    "grounding_secondary",
    en="Of the {count} sources kept before drafting, fewer than two come from the producer of the facts.",
    fr="Sur les {count} sources retenues avant la rédaction, "
    "moins de deux émanent du producteur des données.",
)
GROUNDING_WEAK = reservation(
    "grounding_weak",
    en="Sources kept before drafting: {count}. It takes three to support an answer.",
    fr="Sources retenues avant la rédaction : {count}. Il en faut trois pour étayer une réponse.",
)
NOTHING_KEPT = reservation(
    "grounding_nothing_kept",
    en="No search result was good enough to cite ({count} refused). The draft had no outside source.",
    fr="Aucun résultat n’était digne d’être cité (sur {count}). Le premier jet n’a eu aucune source externe.",
)
NOTHING_FOUND = reservation(
    "grounding_nothing_found",
    en="The search found nothing. The draft had no outside source.",
    fr="La recherche n’a rien trouvé. Le premier jet n’a eu aucune source externe.",
)
COULD_NOT_SEARCH = reservation(
    "grounding_unavailable",
    en="The search could not be made, though sources may exist. The draft had no outside source.",
    fr="La recherche n’a pas pu avoir lieu ; des sources existent peut-être. "
    "Le premier jet n’a eu aucune source externe.",
)
NO_PROVIDER = info(
    "search_not_configured",
    en="The web is not searched, because no search service is set up. An administrator can add one.",
    fr="Le web n’est pas consulté, faute de service de recherche. Un administrateur peut en ajouter un.",
)
NO_MODEL_TO_SEARCH = info(
    "too_small_to_search",
    en="The web is not searched, because no active model is fit to assess the results.",
    fr="Le web n’est pas consulté, faute de modèle actif capable d’évaluer les résultats.",
)
SEARCH_FAILED = reservation(
    "search_failed",
    en="Web searches that failed: {failed} of {total}. {cause}",
    fr="Recherches web en échec : {failed} sur {total}. {cause}",
)
TIMED_OUT = reservation(
    "source_timeout",
    en="{service} did not answer within the time allowed for the search.",
    fr="{service} n’a pas répondu dans le temps imparti à la recherche.",
)
NO_TIME_LEFT = reservation(
    "search_budget_spent",
    en="No time was left for a second search among primary publishers.",
    fr="Le temps a manqué pour une seconde recherche auprès des émetteurs primaires.",
)
SECOND_WAVE = info(
    "second_wave",
    en="Fewer than two sources were kept, so a second search was made among primary publishers.",
    fr="Moins de deux sources étant retenues, une seconde recherche a visé les émetteurs primaires.",
)
QUERIES_NOT_REWRITTEN = info(
    "queries_not_rewritten",
    en="The search queries could not be refined, so plainer ones were used. {cause}",
    fr="Les requêtes n’ont pas pu être affinées ; des requêtes plus simples ont servi. {cause}",
)
GATE_FAILED = reservation(
    "gate_failed",
    en="The search results could not be assessed, so they were left out. {cause}",
    fr="Les résultats de recherche n’ont pas pu être évalués et ont donc été écartés. {cause}",
)
GATE_INCOMPLETE = reservation(
    "gate_incomplete",
    en="Results left out because the gate gave them no valid marks: {count}.",
    fr="Résultats écartés faute d’avoir pu être notés : {count}.",
)
INJECTION_REFUSED = info(
    "source_injection",
    en="A page from {publisher} tried to give orders to the models. It was left out.",
    fr="Une page de {publisher} tentait de donner des consignes aux modèles. Elle a été écartée.",
)
FULL_TEXT_FAILED = info(
    "full_text_failed",
    en="The full text of a page from {publisher} could not be read; only its excerpt was used. {cause}",
    fr="Le texte intégral d’une page de {publisher} n’a pas pu être lu ; seul son extrait a servi. {cause}",
)
STALE_SOURCES = info(
    "stale_sources",
    en="Over 18 months old, and possibly out of date: {ids}.",
    fr="Publication vieille de plus de 18 mois, peut-être dépassée : {ids}.",
)
UNDATED_SOURCES = info(
    "undated_sources",
    en="Undated, and possibly out of date: {ids}.",
    fr="Publication non datée, peut-être dépassée : {ids}.",
)
SOURCES_ADDED = info(
    "sources_added",
    en="The review named points that had no source, and a further search added {ids}.",
    fr="La relecture a relevé des points sans source ; une recherche complémentaire a ajouté {ids}.",
)
NOTHING_ADDED = info(
    "no_source_added",
    en="The review named points that had no source, and a further search found nothing to cite.",
    fr="La relecture a relevé des points sans source ; une recherche complémentaire n’a rien trouvé à citer.",
)
PACK_SOURCE_FAILED = reservation(
    "pack_source_failed",
    en="The source “{name}” could not be consulted. {cause}",
    fr="La source « {name} » n’a pas pu être consultée. {cause}",
)
PACK_SOURCE_EMPTY = info(
    "pack_source_empty",
    en="The source “{name}” had nothing for this question.",
    fr="La source « {name} » n’avait rien sur cette question.",
)
NO_TOKEN = reservation(
    "openlegi_not_configured",
    en="Access to Légifrance is not set up. An administrator can add it.",
    fr="L’accès à Légifrance n’est pas configuré. Un administrateur peut l’ajouter.",
)
ARTICLES_NOT_CONSULTED = info(
    "legifrance_not_consulted",
    en="The text of {articles} was not consulted. {cause}",
    fr="Le texte de {articles} n’a pas été consulté. {cause}",
)
CODE_UNKNOWN = info(
    "article_code_unknown",
    en="The question does not name a code that is known here. Add its name or initials.",
    fr="La question ne nomme aucun code reconnu. Ajoutez son nom ou son sigle.",
)
TOO_MANY_ARTICLES = info(
    "too_many_articles",
    en="A request looks up at most {limit} articles.",
    fr="Une demande consulte au plus {limit} articles.",
)
NO_KEYWORD_SEARCH = info(
    "legifrance_no_keywords",
    en="Légifrance was not searched by keyword: the question suggested no code, or no legal terms.",
    fr="Légifrance n’a pas été interrogé par mots-clés, faute de code ou de termes juridiques à chercher.",
)
ARTICLE_UNVERIFIED = reservation(
    "article_unverified",
    en="Article {article} could not be checked on Légifrance. {cause}",
    fr="L’article {article} n’a pas pu être vérifié sur Légifrance. {cause}",
)
ARTICLE_NOT_FOUND = reservation(
    "article_not_found",
    en="Légifrance returned no article {article}. The number may be wrong, or the article repealed.",
    fr="Légifrance n’a renvoyé aucun article {article}. Le numéro est peut-être erroné, ou l’article abrogé.",
)
ARTICLE_NOT_IN_FORCE = reservation(
    "article_not_in_force",
    en="The version of article {article} that Légifrance returned is not in force today.",
    fr="La version de l’article {article} renvoyée par Légifrance n’est pas en vigueur aujourd’hui.",
)
ARTICLE_CUT = reservation(
    "article_cut",
    en="Article {article} is over {limit} characters long: only its most relevant passages were used.",
    fr="L’article {article} dépasse {limit} caractères : seuls ses passages les plus pertinents ont servi.",
)
