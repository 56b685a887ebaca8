"""The order of a run's stages."""

from collections.abc import Collection

from pydantic import BaseModel

from conclave_shared.bus.events import EventType
from conclave_shared.bus.topics import StageName
from conclave_shared.jobs.plan import NextStage
from conclave_shared.runs.routing import Routing

_EVENT_AFTER: dict[StageName, EventType] = {
    "router": "run.routed",
    "scout": "run.grounded",
    "analyst": "run.analysed",
    "roles": "run.deliberated",
}
_RANKS: dict[StageName, int] = {"router": 0, "scout": 1, "analyst": 1, "roles": 2, "consolidator": 3}
_NEED_DOCUMENTS: tuple[StageName, ...] = ("analyst", "roles")


class RunPlan:
    def next_stages(
        self, finished: StageName, output: BaseModel | None, unfinished: Collection[str]
    ) -> tuple[NextStage, ...] | None:
        if finished == "consolidator":
            return None
        names = _following(finished, output, unfinished)
        return tuple(NextStage(name, _EVENT_AFTER[finished], name in _NEED_DOCUMENTS) for name in names)

    def stages_after(self, stage: StageName) -> Collection[StageName]:
        return [name for name, rank in _RANKS.items() if rank > _RANKS[stage]]

    def survives_failure(self, stage: StageName) -> bool:
        """Grounding never blocks a run."""
        return stage == "scout"


def _following(finished: StageName, output: object, unfinished: Collection[str]) -> tuple[StageName, ...]:
    if finished == "router":
        return _preparation(Routing.model_validate(output)) or ("roles",)
    if finished == "roles":
        return ("consolidator",)
    return () if unfinished else ("roles",)


def _preparation(routing: Routing) -> tuple[StageName, ...]:
    scout: tuple[StageName, ...] = () if routing.not_grounded else ("scout",)
    return (*scout, "analyst") if routing.reads_documents else scout
