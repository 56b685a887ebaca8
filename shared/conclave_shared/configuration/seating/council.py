"""Which model sits in each of the five seats."""

from itertools import cycle

from conclave_shared.configuration.casting import NO_MODEL, Cast, candidates, holds
from conclave_shared.configuration.seating.notices import ADVISERS_CHOSEN
from conclave_shared.configuration.seating.pools import declared, varied
from conclave_shared.configuration.setup import Role, Setup
from conclave_shared.jobs.model import StepFailed
from conclave_shared.runs.council import ADVISERS, Adviser


def seats(setup: Setup, role: Role, tokens: int) -> dict[Adviser, Cast]:
    """The assigned model and its fallbacks take turns; with none, the active models do. Raises StepFailed."""
    able, assigned = candidates(setup, role, tokens=tokens), declared(setup, role)
    if not able:
        raise StepFailed(NO_MODEL(role=role))
    suited = [model for model in able if holds(model, tokens) and not model.demo] or able[:1]
    models = assigned or varied([], suited, len(ADVISERS))
    notes = () if assigned else (ADVISERS_CHOSEN(role=role, models=", ".join(model.id for model in models)),)
    return {
        adviser: Cast(role, model, (), setup.assignment(role).temperature, notes)
        for adviser, model in zip(ADVISERS, cycle(models))
    }


def stand_in(setup: Setup, seat: Cast) -> Cast | None:
    models = declared(setup, seat.role) + candidates(setup, seat.role, unlike=seat.model)
    return next((Cast(seat.role, m, (), seat.temperature) for m in models if m != seat.model), None)
