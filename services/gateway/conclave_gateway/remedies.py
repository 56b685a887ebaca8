"""The settings that mend a fault. Only administrators are told: no message names one by itself."""

from conclave_shared.values.diagnostics import Diagnostic, Notice, info

_ACTIVATE = info(
    "remedy",
    en="Unattended, CONCLAVE_MODELS names the models to activate.",
    fr="Sans passer par les réglages, CONCLAVE_MODELS désigne les modèles à activer.",
)
_BY_CODE: dict[str, Notice] = {
    "no_active_model": _ACTIVATE,
    "no_model": _ACTIVATE,
    "demonstration_model": info(
        "remedy",
        en="Set OPENROUTER_API_KEY, point CONCLAVE_LLM_URL at Ollama, or name a GGUF file in "
        "CONCLAVE_BUILTIN_MODEL.",
        fr="Renseignez OPENROUTER_API_KEY, dirigez CONCLAVE_LLM_URL vers Ollama, ou indiquez un fichier GGUF "
        "dans CONCLAVE_BUILTIN_MODEL.",
    ),
    "prompt_cut": info(
        "remedy",
        en="Widen its context window (OLLAMA_CONTEXT_LENGTH, for Ollama), and give that size in "
        "CONCLAVE_LLM_CONTEXT_TOKENS.",
        fr="Élargissez sa fenêtre de contexte (OLLAMA_CONTEXT_LENGTH, pour Ollama), et indiquez cette taille "
        "dans CONCLAVE_LLM_CONTEXT_TOKENS.",
    ),
    "server_not_configured": info(
        "remedy",
        en="It comes from OPENROUTER_API_KEY, CONCLAVE_LLM_URL or CONCLAVE_LLM_SERVERS.",
        fr="Il se déclare dans OPENROUTER_API_KEY, CONCLAVE_LLM_URL ou CONCLAVE_LLM_SERVERS.",
    ),
    "source_private_address": info(
        "remedy",
        en="The setting is CONCLAVE_ALLOW_PRIVATE_SOURCES.",
        fr="Le réglage est CONCLAVE_ALLOW_PRIVATE_SOURCES.",
    ),
}


def with_remedy(fault: Diagnostic) -> Diagnostic:
    """As an administrator reads it. The fault may be the cause that another one reports."""
    found = next(
        (_BY_CODE[code] for code in (fault.code, fault.params.get("cause")) if code in _BY_CODE), None
    )
    if found is None:
        return fault
    return fault.model_copy(
        update={"message": f"{fault.message} {found.en}", "message_fr": f"{fault.message_fr} {found.fr}"}
    )
