"""Who debates, who criticises and who arbitrates."""

from collections.abc import Collection
from dataclasses import replace

from conclave_shared.configuration.casting import MAX_FALLBACKS, NO_MODEL, Cast, candidates, cast, holds
from conclave_shared.configuration.seating import notices
from conclave_shared.configuration.seating.pools import declared, varied, without
from conclave_shared.configuration.setup import Setup
from conclave_shared.jobs.model import StepFailed
from conclave_shared.llm.models import ModelSpec
from conclave_shared.values import Frozen
from conclave_shared.values.diagnostics import Diagnostic

MIN_MEMBERS = 2


class Panel(Frozen):
    members: tuple[ModelSpec, ...]
    notes: tuple[Diagnostic, ...]


def seat_panel(setup: Setup, tokens: int = 0) -> Panel:
    """The arbiter is set aside first, unless that would leave one member. Raises StepFailed."""
    if len(setup.models) < MIN_MEMBERS:
        raise StepFailed(notices.TOO_FEW_MODELS())
    arbiter = _set_aside(setup)
    pool = without(setup, [arbiter.id]) if len(setup.models) > MIN_MEMBERS else setup
    assigned, kept_back = declared(pool, "debater"), declared(setup, "arbiter")
    others = sorted(
        candidates(pool, "debater", tokens=tokens),
        key=lambda model: (not holds(model, tokens), not model.structured),
    )
    members = varied(assigned, [model for model in others if model not in kept_back], setup.panel_size)
    members = varied(members, others, setup.panel_size)
    return Panel(members=tuple(members), notes=tuple(_explain(setup, members, assigned)))


def critic_for(setup: Setup, member: ModelSpec, authors: Collection[str]) -> Cast:
    """The member itself. Whoever stands in for it wrote none of the answers. Raises StepFailed."""
    outside = without(setup, authors)
    stand_ins = declared(outside, "critic")
    able = [member, *stand_ins] if member.structured else stand_ins or candidates(outside, "critic")[:1]
    if not able:
        raise StepFailed(NO_MODEL(role="critic"))
    return Cast("critic", able[0], tuple(able[1:][:MAX_FALLBACKS]), setup.assignment("critic").temperature)


def arbiter_for(setup: Setup, authors: Collection[str], tokens: int) -> Cast:
    """Its fallbacks are from outside the panel too, whenever any model is. Raises StepFailed."""
    outside = without(setup, authors)
    if candidates(outside, "arbiter"):
        return cast(outside, "arbiter", tokens=tokens)
    return replace(cast(setup, "arbiter", tokens=tokens), notes=())


def _set_aside(setup: Setup) -> ModelSpec:
    """An arbiter chosen automatically takes no assigned member off the panel, if that can be helped."""
    assigned = [model.id for model in declared(setup, "debater")]
    free = candidates(without(setup, assigned), "arbiter")
    return (declared(setup, "arbiter") or free or [cast(setup, "arbiter").model])[0]


def _explain(setup: Setup, members: list[ModelSpec], assigned: list[ModelSpec]) -> list[Diagnostic]:
    assignment, usable = setup.assignment("debater"), {None, *(model.id for model in assigned)}
    absent = (name for name in (assignment.model, *assignment.fallbacks) if name not in usable)
    notes = [notices.MEMBER_NOT_SEATED(model=name) for name in absent]
    if automatic := [model.id for model in members if model not in assigned]:
        notes.append(notices.PANEL_COMPLETED(models=", ".join(automatic)))
    if len(members) < setup.panel_size:
        notes.append(notices.PANEL_REDUCED(count=len(members), wanted=setup.panel_size))
    if len({model.vendor for model in members}) == 1:
        notes.append(notices.SAME_VENDOR())
    return notes
