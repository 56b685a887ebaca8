"""The models that seats are filled from."""

from collections.abc import Collection, Sequence

from conclave_shared.configuration.casting import candidates
from conclave_shared.configuration.setup import Role, Setup
from conclave_shared.llm.models import ModelSpec


def declared(setup: Setup, role: Role) -> list[ModelSpec]:
    """The role's main model and its fallbacks, as far as they can serve."""
    able, assignment = {model.id: model for model in candidates(setup, role)}, setup.assignment(role)
    return [able[name] for name in dict.fromkeys((assignment.model, *assignment.fallbacks)) if name in able]


def varied(seated: Sequence[ModelSpec], others: Sequence[ModelSpec], size: int) -> list[ModelSpec]:
    """Fills the seats from `others`, in their order, but with vendors not yet seated first."""
    seats, waiting = list(seated[:size]), [model for model in others if model not in seated]
    while waiting and len(seats) < size:
        vendors = {model.vendor for model in seats}
        seats.append(min(waiting, key=lambda model: (model.demo, model.vendor in vendors)))
        waiting.remove(seats[-1])
    return seats


def without(setup: Setup, model_ids: Collection[str]) -> Setup:
    return setup.model_copy(update={"models": tuple(m for m in setup.models if m.id not in model_ids)})
