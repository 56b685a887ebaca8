"""Why a request to a search provider or a specialised source failed."""

from conclave_shared.values.diagnostics import reservation

KEY_REJECTED = reservation(
    "source_key_rejected",
    en="{service} refused access ({detail}).",
    fr="{service} a refusé l’accès ({detail}).",
)
UNPAID = reservation(
    "source_unpaid",
    en="No credit is left with {service} ({detail}).",
    fr="Le crédit auprès de {service} est épuisé ({detail}).",
)
RATE_LIMITED = reservation(
    "source_rate_limited",
    en="{service} is receiving too many requests ({detail}).",
    fr="{service} reçoit trop de requêtes ({detail}).",
)
FAILED = reservation(
    "source_error",
    en="{service} answered with an error ({detail}).",
    fr="{service} a répondu par une erreur ({detail}).",
)
UNREACHABLE = reservation(
    "source_unreachable",
    en="{service} could not be reached ({detail}).",
    fr="{service} est injoignable ({detail}).",
)
UNREADABLE = reservation(
    "source_unreadable",
    en="The reply from {service} could not be understood ({detail}).",
    fr="La réponse de {service} est illisible ({detail}).",
)
TOO_LARGE = reservation(
    "source_too_large",
    en="The reply from {service} is over the limit of {megabytes} MB.",
    fr="La réponse de {service} dépasse la limite de {megabytes} Mo.",
)
PRIVATE_ADDRESS = reservation(
    "source_private_address",
    en="{service} is on a private network. Only a pack's source may be, and only if the operator allows it.",
    fr="{service} se trouve sur un réseau privé. "
    "Seule une source de pack le peut, sur accord de l’exploitant.",
)
BAD_ADDRESS = reservation(
    "source_bad_address",
    en="{service} leads to an address that is not a web link, or redirects more than {limit} times.",
    fr="{service} mène à une adresse qui n’est pas un lien web, ou redirige plus de {limit} fois.",
)
SEARXNG_JSON_OFF = reservation(
    "searxng_json_off",
    en="SearXNG refused to answer in JSON. An administrator's search test says what to change.",
    fr="SearXNG refuse de répondre en JSON. Le test de recherche dit à l’administrateur quoi changer.",
)
SEARXNG_ENGINES_DOWN = reservation(
    "searxng_engines_down",
    en="The engines behind SearXNG did not respond ({detail}).",
    fr="Les moteurs interrogés par SearXNG n’ont pas répondu ({detail}).",
)
