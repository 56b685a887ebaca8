"""Which stages come next, and how a job ends."""

from collections.abc import Collection, Iterable
from typing import Any

from conclave_shared.bus.events import EventType
from conclave_shared.bus.topics import StageName
from conclave_shared.diagnostics import Diagnostic
from conclave_shared.jobs.model import RUN, Status
from conclave_shared.runs.routing import Routing

EVENT_AFTER: dict[StageName, EventType] = {
    "router": "run.routed",
    "scout": "run.grounded",
    "analyst": "run.analysed",
    "roles": "run.deliberated",
}
NEED_DOCUMENTS: tuple[StageName, ...] = ("analyst", "roles")


def next_stages(
    kind: str, finished: StageName, output: Any, unfinished: Collection[str]
) -> tuple[StageName, ...] | None:
    """The stages to open, none while a stage beside this one goes on, or None when the job is over."""
    if kind != RUN or finished == "consolidator":
        return None
    if finished == "router":
        return _preparation(Routing.model_validate(output)) or ("roles",)
    if finished == "roles":
        return ("consolidator",)
    return () if unfinished else ("roles",)


def survives_failure(kind: str, stage: StageName) -> bool:
    """Grounding never blocks a run."""
    return kind == RUN and stage == "scout"


def final_status(diagnostics: Iterable[Diagnostic]) -> Status:
    return "partial" if any(diagnostic.kind == "reservation" for diagnostic in diagnostics) else "completed"


def _preparation(routing: Routing) -> tuple[StageName, ...]:
    scout: tuple[StageName, ...] = () if routing.not_grounded else ("scout",)
    return (*scout, "analyst") if routing.reads_documents else scout
