"""What the router tells the user."""

from conclave_shared.values.diagnostics import info

ROUTER_FAILED = info(
    "router_failed",
    en="The question could not be classified, so the default choices apply. {cause}",
    fr="La question n’a pas pu être classée : les choix par défaut s’appliquent. {cause}",
)
TOO_SMALL_TO_CLASSIFY = info(
    "too_small_to_classify",
    en="{model} is too small to classify a question, so the default choices apply.",
    fr="{model} est trop petit pour classer une question : les choix par défaut s’appliquent.",
)
DOCUMENTS_FORCE_ANALYSIS = info(
    "documents_force_analysis",
    en="A document is attached, so the request switched to document analysis.",
    fr="Un document est joint : la demande est passée en Analyse de documents.",
)
ANALYSIS_WITHOUT_DOCUMENT = info(
    "analysis_without_document",
    en="No document is attached, so the request switched from document analysis to a verified answer.",
    fr="Aucun document n’est joint : l’Analyse de documents a laissé place à une Réponse vérifiée.",
)
TOO_FEW_MODELS_TO_DEBATE = info(
    "too_few_models_to_debate",
    en="This question calls for a debate, which takes three active models. With {count}, "
    "it gets a verified answer.",
    fr="Cette question appelle une Confrontation d’avis, qui demande trois modèles actifs. "
    "Avec {count}, elle reçoit une Réponse vérifiée.",
)
GROUNDING_DECLINED = info(
    "grounding_declined",
    en="Source search was switched off for this request.",
    fr="La recherche de sources a été désactivée pour cette demande.",
)
GROUNDING_DISABLED = info(
    "grounding_disabled",
    en="This question calls for sources, but search is switched off in the instance's settings.",
    fr="Cette question appelle des sources, mais la recherche est désactivée dans les réglages.",
)
ARTICLES_NOT_CONSULTED = info(
    "articles_not_consulted",
    en="With search switched off, the text of {articles} was not consulted on Légifrance.",
    fr="La recherche étant désactivée, le texte de {articles} n’a pas été consulté sur Légifrance.",
)
PROPOSAL_REUSED = info(
    "proposal_reused",
    en="The classification shown before launch was reused, and paid for once.",
    fr="Le classement présenté avant le lancement a été repris, et n’est facturé qu’une fois.",
)
LIBRARIES_WITHHELD = info(
    "library_withheld",
    en="Libraries of the pack are not shared with you ({count}), and were not searched.",
    fr="Des bibliothèques du pack ne vous sont pas ouvertes ({count}) : elles n’ont pas été fouillées.",
)
