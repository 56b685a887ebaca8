from conclave_shared.values.diagnostics import reservation

NO_ACTIVE_MODEL = reservation(
    "no_active_model",
    en="No model is active. An administrator must activate some in the settings.",
    fr="Aucun modèle n’est actif. Un administrateur doit en activer dans les réglages.",
)
TOO_FEW_MODELS = reservation(
    "debate_needs_two_models",
    en="This mode needs at least {least} active models, and the instance has {count}. Choose another mode.",
    fr="Ce mode demande au moins {least} modèles actifs, contre {count} ici. Choisissez un autre mode.",
)
UNKNOWN_PACK = reservation(
    "unknown_run_pack",
    en="There is no pack {pack}. The packs are: {known}.",
    fr="Le pack {pack} n’existe pas. Packs disponibles : {known}.",
)
DOCUMENT_UNUSABLE = reservation(
    "attached_document_refused",
    en="{name} was refused. {cause}",
    fr="{name} a été refusé. {cause}",
)
KEY_REUSED = reservation(
    "idempotency_key_reused",
    en="This Idempotency-Key was already used for a different request. Use a new one.",
    fr="Cette Idempotency-Key a déjà servi pour une autre requête. Prenez-en une nouvelle.",
)
NOT_RESUMABLE = reservation(
    "not_resumable",
    en="Only a request that failed, was interrupted, or lacks a step that failed can be resumed.",
    fr="Seule une demande en échec, interrompue ou privée d’une étape qui a échoué peut être reprise.",
)
COST_LIMIT_SPENT = reservation(
    "cost_limit_spent",
    en="This request has already spent {spent} USD. Resume it with a higher limit.",
    fr="Cette demande a déjà dépensé {spent} USD. Reprenez-la avec un plafond plus élevé.",
)
NO_RECEIPT = reservation(
    "no_receipt",
    en="This request has no receipt, because it has not produced an answer.",
    fr="Cette demande n’a pas de reçu, faute d’avoir produit une réponse.",
)
