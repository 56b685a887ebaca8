"""Who would play a role on a short question, by the very rules that a run follows."""

from typing import Literal, NamedTuple

from conclave_shared.configuration.casting import ASSIGNED_MODEL_UNUSABLE, cast
from conclave_shared.configuration.seating.council import seats
from conclave_shared.configuration.seating.debate import arbiter_for, critic_for, seat_panel
from conclave_shared.configuration.seating.repair import repairer
from conclave_shared.configuration.setup import Role, Setup
from conclave_shared.jobs.model import StepFailed
from conclave_shared.values.diagnostics import Diagnostic

Seating = Literal["single", "panel", "members", "seats", "writer"]
"""What the assigned models do. `single`: the first plays, and the others replace it. `panel`: each debates.
`members`: they only stand in for a member of the panel. `seats`: they take the council's seats in turn.
`writer`: as `single`, but with none assigned the author of the text plays."""

SEATINGS: dict[Role, Seating] = {
    "debater": "panel",
    "critic": "members",
    "adviser": "seats",
    "council_reviewer": "seats",
    "repair": "writer",
}


class LineUp(NamedTuple):
    players: list[str]
    notes: tuple[Diagnostic, ...] = ()


def line_up(setup: Setup, role: Role) -> LineUp:
    try:
        return _line_up(setup, role)
    except StepFailed as failure:
        return LineUp([], (failure.cause,))


def _line_up(setup: Setup, role: Role) -> LineUp:
    match role:
        case "debater" | "critic" | "arbiter":
            return _in_debate(setup, role)
        case "adviser" | "council_reviewer":
            casts = list(seats(setup, role, 0).values())
            players, assigned = [each.model.id for each in casts], setup.assignment(role).model
            if assigned in (None, players[0]):
                return LineUp(players, casts[0].notes)
            return LineUp(players, (ASSIGNED_MODEL_UNUSABLE(role=role, assigned=assigned, model=players[0]),))
        case "repair":
            chosen = repairer(setup, cast(setup, "revision").model.id)
        case "reviewer" | "checker":
            chosen = cast(setup, role, unlike=cast(setup, "builder").model)
        case _:
            chosen = cast(setup, role)
    return LineUp([chosen.model.id], chosen.notes)


def _in_debate(setup: Setup, role: Role) -> LineUp:
    panel = seat_panel(setup)
    authors = [member.id for member in panel.members]
    if role == "debater":
        return LineUp(authors, panel.notes)
    if role == "critic":
        return LineUp([critic_for(setup, member, authors).model.id for member in panel.members])
    arbiter = arbiter_for(setup, authors, 0)
    return LineUp([arbiter.model.id], arbiter.notes)
