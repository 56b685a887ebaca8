"""What the engine must be told about a kind of job that has several stages."""

from collections.abc import Collection
from typing import NamedTuple, Protocol

from pydantic import BaseModel

from conclave_shared.bus.events import EventType
from conclave_shared.bus.topics import StageName


class NextStage(NamedTuple):
    name: StageName
    event: EventType
    waits: bool
    """Whether it stays closed until the jobs that its own job awaits have ended."""


class Plan(Protocol):
    def next_stages(
        self, finished: StageName, output: BaseModel | None, unfinished: Collection[str]
    ) -> tuple[NextStage, ...] | None:
        """The stages to open, none while a stage beside this one goes on, or None when the job is over."""

    def stages_after(self, stage: StageName) -> Collection[StageName]:
        """All those that may rest on this stage's result."""

    def survives_failure(self, stage: StageName) -> bool:
        """Whether the job goes on when this stage fails."""
