from conclave_shared.values.diagnostics import reservation

NOTHING_TO_APPROVE = reservation(
    "nothing_to_approve",
    en="This request has no text to approve yet.",
    fr="Cette demande n’a pas encore de texte à approuver.",
)
TEXT_CHANGED = reservation(
    "approved_text_differs",
    en="The text is no longer the one that you read. Read it again before you approve it.",
    fr="Le texte n’est plus celui que vous avez lu. Relisez-le avant de l’approuver.",
)
NOT_ACKNOWLEDGED = reservation(
    "marks_not_acknowledged",
    en="Each open mark must be acknowledged first. These are not: {marks}.",
    fr="Chaque point ouvert doit d’abord être pris en compte. Il manque : {marks}.",
)
