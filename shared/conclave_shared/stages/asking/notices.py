from conclave_shared.values.diagnostics import info, reservation

INVALID_OUTPUT = reservation(
    "invalid_output",
    en="The reply from {model} does not follow the format required ({detail}).",
    fr="La réponse de {model} ne suit pas le format exigé ({detail}).",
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
    en="The provider's credit is running out: the {role} step was limited to {tokens} tokens. Add credit.",
    fr="Le crédit chez le fournisseur s’épuise : l’étape « {role} » a été limitée à {tokens} jetons. "
    "Rechargez le compte.",
)
TEXT_TRUNCATED = reservation(
    "text_truncated",
    en="{model} reached its length limit at the {role} step: its text is cut short.",
    fr="{model} a atteint sa limite de longueur à l’étape « {role} » : son texte est tronqué.",
)
DEMONSTRATION_MODEL = reservation(
    "demonstration_model",
    en="{model} is a demonstration-size model: it writes poorly and cannot judge, so rely on neither the "
    "answer nor its index. For a real one, set OPENROUTER_API_KEY, point CONCLAVE_LLM_URL at Ollama, "
    "or name a GGUF file in CONCLAVE_BUILTIN_MODEL.",
    fr="{model} est un modèle de démonstration : il rédige mal et ne sait pas juger. Ne vous fiez ni à la "
    "réponse ni à son indice. Pour un vrai modèle, renseignez OPENROUTER_API_KEY, dirigez CONCLAVE_LLM_URL "
    "vers Ollama, ou indiquez un fichier GGUF dans CONCLAVE_BUILTIN_MODEL.",
)
