"""A run's progress in plain steps. A step is done only once a later one has started."""

from collections.abc import Mapping, Sequence

from conclave_gateway.runs.schemas import Milestone
from conclave_shared.jobs.model import Status
from conclave_shared.runs.modes import MODES, MilestoneName
from conclave_shared.runs.routing import Routing


def milestones(
    routing: Routing | None, status: Status, stages: Mapping[str, str], roles_called: Sequence[str]
) -> tuple[Milestone, ...]:
    """`stages` gives each stage's state by name."""
    if routing is None:
        return ()
    by_role = MODES[routing.mode].milestones
    started = [role in roles_called for role in by_role]
    preparation: dict[MilestoneName, str] = {"sources": "scout", "reading": "analyst"}
    steps = [
        (name, stages[stage] in ("running", "done", "halted"), any(started))
        for name, stage in preparation.items()
        if stage in stages
    ]
    steps += [(name, started[n], any(started[n + 1 :])) for n, name in enumerate(by_role.values())]
    return tuple(_milestone(*step, status) for step in steps)


def _milestone(name: MilestoneName, started: bool, overtaken: bool, status: Status) -> Milestone:
    if overtaken or status in ("completed", "partial"):
        return Milestone(name=name, state="done" if started else "skipped")
    if not started:
        return Milestone(name=name, state="upcoming")
    return Milestone(name=name, state="active" if status == "running" else "stopped")
