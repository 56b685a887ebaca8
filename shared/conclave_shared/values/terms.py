"""The everyday words for the ids that fill a message."""

from conclave_shared.values import Language

_ROLES = {
    "router": ("question sizing", "examen de la question"),
    "scout": ("source search", "recherche de sources"),
    "analyst": ("document reading", "lecture des documents"),
    "builder": ("drafting", "rédaction"),
    "reviewer": ("review", "relecture"),
    "revision": ("revision", "correction"),
    "debater": ("panel’s answers", "réponses du panel"),
    "critic": ("panel’s critiques", "critiques du panel"),
    "arbiter": ("arbitration", "arbitrage"),
    "framer": ("framing", "cadrage"),
    "adviser": ("advice", "avis des conseillers"),
    "council_reviewer": ("peer review", "revue par les pairs"),
    "chair": ("verdict", "verdict"),
    "annotator": ("annotation", "annotation"),
    "supervisor": ("supervision", "supervision"),
    "checker": ("final check", "contrôle final"),
    "repair": ("repair", "rectification"),
    "summariser": ("conversation summary", "résumé de la conversation"),
}
# A service keeps its name too, which is what an administrator has to look for.
_SERVICES = {
    "router": ("router", "aiguillage (router)"),
    "scout": ("search (scout)", "recherche (scout)"),
    "analyst": ("documents (analyst)", "documents (analyst)"),
    "roles": ("writing (roles)", "rédaction (roles)"),
    "consolidator": ("checks (consolidator)", "contrôles (consolidator)"),
}
_BY_PLACEHOLDER = {"role": _ROLES, "stage": _SERVICES, "service": _SERVICES}


def term(placeholder: str, value: str, language: Language) -> str:
    """`value` itself, unless it is an id of the kind that the placeholder names."""
    english, french = _BY_PLACEHOLDER.get(placeholder, {}).get(value, (value, value))
    return french if language == "fr" else english
