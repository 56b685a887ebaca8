"""The model of an agent or a supervisor."""

from dataclasses import replace

from conclave_shared.configuration.casting import ASSIGNED_MODEL_UNUSABLE, Cast, cast
from conclave_shared.configuration.setup import Role, Setup


def cast_as_chosen(setup: Setup, role: Role, chosen: str | None, *, tokens: int) -> Cast:
    """A model named in the pipeline has no fallback: the document goes to no other. Raises StepFailed."""
    if model := setup.model(chosen):
        return Cast(role, model, temperature=setup.assignment(role).temperature)
    usual = cast(setup, role, tokens=tokens)
    if not chosen:
        return usual
    return replace(usual, notes=(ASSIGNED_MODEL_UNUSABLE(role=role, assigned=chosen, model=usual.model.id),))
