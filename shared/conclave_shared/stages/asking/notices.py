from conclave_shared.values.diagnostics import info, reservation

INVALID_OUTPUT = reservation(
    "invalid_output",
    en="The reply from {model} does not follow the format required.",
    fr="La réponse de {model} ne suit pas le format exigé.",
)
FALLBACK_SERVED = info(
    "fallback_served",
    en="{model} could not serve the {role} step: its fallback {fallback} did.",
    fr="{model} n’a pas pu assurer l’étape « {role} » : son repli {fallback} l’a fait.",
)
FALLBACK_SUCCEEDED = info(
    "fallback_succeeded",
    en="The {role} step was replayed on {fallback} after a failure: {cause}",
    fr="L’étape « {role} » a été rejouée sur {fallback} après un échec : {cause}",
)
FALLBACK_FAILED = reservation(
    "fallback_failed",
    en="{cause} The fallback {fallback} failed too: {second}",
    fr="{cause} Le modèle de repli {fallback} a échoué aussi : {second}",
)
CREDIT_LOW = info(
    "credit_low",
    en="Credit with the provider is running out, so the {role} step had less room to write. "
    "An administrator must top it up.",
    fr="Le crédit chez le fournisseur s’épuise : l’étape « {role} » a eu moins de place pour écrire. "
    "Un administrateur doit recharger le compte.",
)
TEXT_TRUNCATED = reservation(
    "text_truncated",
    en="{model} reached its length limit at the {role} step: its text is cut short.",
    fr="{model} a atteint sa limite de longueur à l’étape « {role} » : son texte est tronqué.",
)
DEMONSTRATION_MODEL = reservation(
    "demonstration_model",
    en="{model} is a demonstration-size model: it writes poorly and cannot judge, so rely on neither the "
    "answer nor its index. An administrator can plug in a real one: OpenRouter, Ollama or a GGUF file.",
    fr="{model} est un modèle de démonstration : il rédige mal et ne sait pas juger. Ne vous fiez ni à la "
    "réponse ni à son indice. Un administrateur peut brancher un vrai modèle : OpenRouter, Ollama ou un "
    "fichier GGUF.",
)
