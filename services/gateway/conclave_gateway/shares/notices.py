from conclave_shared.values.diagnostics import reservation

NO_SUCH_READER = reservation(
    "no_such_reader",
    en="No other approved account of this instance has that address.",
    fr="Aucun autre compte approuvé n’a cette adresse.",
)
NOTHING_TO_SHARE = reservation(
    "nothing_to_share",
    en="This request has no text to share yet.",
    fr="Cette demande n’a pas encore de texte à partager.",
)
