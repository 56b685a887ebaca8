"""A run's progress in plain steps. A step is done only once a later one has started."""

from collections.abc import Mapping, Sequence

from conclave_gateway.runs.schemas import Milestone, StepState
from conclave_shared.jobs.model import Status
from conclave_shared.runs.modes import MODES, MilestoneName
from conclave_shared.runs.routing import Routing
from conclave_shared.runs.rules import Rules


def progress(
    routing: Routing | None,
    status: Status,
    stages: Mapping[str, str],
    roles_called: Sequence[str],
    rules: Rules,
) -> tuple[tuple[Milestone, ...], StepState | None]:
    """The milestones, then the final check if there is one. `stages` gives each stage's state by name."""
    if routing is None:
        return (), None
    by_role = MODES[routing.mode].milestones
    started, final_check = [role in roles_called for role in by_role], None
    if rules.final_check and MODES[routing.mode].index:
        ended = status in ("completed", "partial")
        started.append("checker" in roles_called if ended else _only_checks_remain(roles_called, by_role))
        final_check = _state(started[-1], False, status)
    preparation: dict[MilestoneName, str] = {"sources": "scout", "reading": "analyst"}
    steps = [
        (name, stages[stage] in ("running", "done", "halted"), any(started))
        for name, stage in preparation.items()
        if stage in stages
    ]
    steps += [(name, started[n], any(started[n + 1 :])) for n, name in enumerate(by_role.values())]
    return tuple(
        Milestone(name=name, state=_state(begun, overtaken, status)) for name, begun, overtaken in steps
    ), final_check


def _only_checks_remain(roles_called: Sequence[str], by_role: Mapping[str, MilestoneName]) -> bool:
    """The checker also works beside the review, which must not make the review look finished."""
    last_writer = list(by_role)[-1]
    return "repair" in roles_called or (last_writer in roles_called and roles_called[-1] == "checker")


def _state(started: bool, overtaken: bool, status: Status) -> StepState:
    if overtaken or status in ("completed", "partial"):
        return "done" if started else "skipped"
    if not started:
        return "upcoming"
    return "active" if status == "running" else "stopped"
