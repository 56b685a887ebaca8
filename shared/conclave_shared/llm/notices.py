"""Why a call to a model failed."""

from conclave_shared.values.diagnostics import reservation

BAD_KEY = reservation(
    "bad_key",
    en="The API key for {model} was rejected ({detail}). An administrator must replace it.",
    fr="La clé d’API pour {model} a été rejetée ({detail}). Un administrateur doit la remplacer.",
)
CREDIT_SPENT = reservation(
    "credit_spent",
    en="No credit is left to call {model} ({detail}). Add credit or raise the key's limit.",
    fr="Il ne reste plus de crédit pour appeler {model} ({detail}). "
    "Rechargez le compte ou relevez le plafond de la clé.",
)
CREDIT_HELD = reservation(
    "credit_held",
    en="The credit is held by other calls, so {model} could not be called ({detail}). "
    "Try again later, or add credit.",
    fr="Le crédit est réservé par d’autres appels : {model} n’a pas pu être appelé ({detail}). "
    "Réessayez plus tard, ou rechargez le compte.",
)
MODEL_UNAVAILABLE = reservation(
    "model_unavailable",
    en="{model} is not available ({detail}). It may be retired, or have no host that fits the request.",
    fr="{model} n’est pas disponible ({detail}). "
    "Il a peut-être été retiré, ou aucun hébergeur ne convient à la requête.",
)
PROMPT_TOO_LONG = reservation(
    "prompt_too_long",
    en="The prompt is too long for {model} ({detail}). Shorten it or use a model with a larger window.",
    fr="Le texte envoyé est trop long pour {model} ({detail}). "
    "Raccourcissez-le ou choisissez un modèle à plus grande fenêtre.",
)
PROMPT_CUT = reservation(
    "prompt_cut",
    en="The server of {model} read only part of the text sent, so its reply was set aside. "
    "An administrator can give it more room.",
    fr="Le serveur de {model} n’a lu qu’une partie du texte envoyé : sa réponse a été écartée. "
    "Un administrateur peut lui donner plus de place.",
)
CONTENT_REFUSED = reservation(
    "content_refused",
    en="{model} or its provider declined this content ({detail}).",
    fr="{model} ou son fournisseur a refusé ce contenu ({detail}).",
)
REQUEST_REFUSED = reservation(
    "request_refused",
    en="The request to {model} was refused ({detail}).",
    fr="La requête adressée à {model} a été refusée ({detail}).",
)
RATE_LIMITED = reservation(
    "rate_limited",
    en="{model} is receiving too many requests ({detail}). Try again later.",
    fr="{model} reçoit trop de requêtes ({detail}). Réessayez plus tard.",
)
PROVIDER_ERROR = reservation(
    "provider_error",
    en="The call to {model} failed on the provider's side ({detail}).",
    fr="L’appel à {model} a échoué chez le fournisseur ({detail}).",
)
PROVIDER_UNREACHABLE = reservation(
    "provider_unreachable",
    en="The connection to {model} failed ({detail}).",
    fr="La connexion à {model} a échoué ({detail}).",
)
CALL_TIMEOUT = reservation(
    "call_timeout",
    en="{model} did not finish: it passed a time limit of {seconds} s.",
    fr="{model} n’a pas terminé : le délai de {seconds} s est dépassé.",
)
BAD_REPLY = reservation(
    "bad_reply",
    en="The reply from {model} could not be read ({detail}).",
    fr="La réponse de {model} est illisible ({detail}).",
)
EMPTY_REPLY = reservation(
    "empty_reply",
    en="{model} returned an empty reply.",
    fr="{model} a renvoyé une réponse vide.",
)
REPLY_CUT = reservation(
    "reply_cut",
    en="{model} reached its length limit before it had written a usable reply.",
    fr="{model} a atteint sa limite de longueur avant d’avoir écrit une réponse exploitable.",
)
SERVER_NOT_CONFIGURED = reservation(
    "server_not_configured",
    en="The server of {model} is not configured. An administrator must set it up, or choose another model.",
    fr="Le serveur de {model} n’est pas configuré. Un administrateur doit le faire, ou changer de modèle.",
)
