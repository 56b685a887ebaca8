from conclave_shared.values.diagnostics import reservation

NOTHING_TO_EXPORT = reservation(
    "nothing_to_export",
    en="This request has no answer to export.",
    fr="Cette demande n’a pas de réponse à exporter.",
)
