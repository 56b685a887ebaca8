from conclave_shared.values.diagnostics import reservation

UNKNOWN_PLACEHOLDER = reservation(
    "unknown_placeholder",
    en="Nothing would fill {unknown}. This prompt may use {known}.",
    fr="Rien ne viendrait remplir {unknown}. Ce prompt peut utiliser {known}.",
)
