"""The names of topics and consumer groups."""

from dataclasses import dataclass
from typing import Literal, get_args

StageName = Literal["router", "scout", "analyst", "roles", "consolidator"]
STAGES: tuple[StageName, ...] = get_args(StageName)


@dataclass(frozen=True)
class Topics:
    prefix: str

    def stage(self, name: StageName) -> str:
        return f"{self.prefix}.stage.{name}"

    def group(self, service: str) -> str:
        return f"{self.prefix}.{service}"

    @property
    def questions(self) -> str:
        return f"{self.prefix}.questions"

    @property
    def answers(self) -> str:
        return f"{self.prefix}.answers"

    @property
    def dead_letters(self) -> str:
        return f"{self.prefix}.dead-letters"

    @property
    def all(self) -> tuple[str, ...]:
        return (*map(self.stage, STAGES), self.questions, self.answers, self.dead_letters)
