"""Who rewrites the statements that failed the final check."""

from conclave_shared.configuration.casting import MAX_FALLBACKS, Cast, cast
from conclave_shared.configuration.setup import Setup


def repairer(setup: Setup, writer: str | None) -> Cast:
    """The writer itself, unless the role is assigned or the writer has no structured output."""
    chosen, own = cast(setup, "repair"), setup.model(writer)
    if setup.assignment("repair").model or own is None or not own.structured:
        return chosen
    others = (model for model in (chosen.model, *chosen.fallbacks) if model != own)
    return Cast("repair", own, tuple(others)[:MAX_FALLBACKS], chosen.temperature)
