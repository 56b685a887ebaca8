from conclave_shared.values.diagnostics import reservation

TOO_MANY_CITATIONS = reservation(
    "too_many_citations",
    en="The text holds more than {limit} references and links. Check it in parts.",
    fr="Le texte compte plus de {limit} références et liens. Vérifiez-le par parties.",
)
TOO_MANY_QUOTATIONS = reservation(
    "too_many_quotations",
    en="The text holds more than {limit} quotations. Check it in parts.",
    fr="Le texte compte plus de {limit} passages entre guillemets. Vérifiez-le par parties.",
)
