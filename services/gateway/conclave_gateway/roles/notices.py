from conclave_shared.values.diagnostics import reservation

MODEL_OFF = reservation(
    "model_off",
    en="{model} is switched off. Activate it before giving it a role.",
    fr="{model} est désactivé. Activez-le avant de lui confier un rôle.",
)
NEEDS_STRUCTURED_OUTPUT = reservation(
    "needs_structured_output",
    en="The {role} role needs structured output, which {model} lacks.",
    fr="Le rôle « {role} » demande la sortie structurée, que {model} n’offre pas.",
)
