"""What the services ask of a bus."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

REDELIVERY_PAUSE_SECONDS = 1.0


@dataclass(frozen=True)
class Record:
    topic: str
    key: bytes | None
    value: bytes
    headers: Mapping[str, str] = field(default_factory=dict)


Subscriber = Callable[[Sequence[Record]], Awaitable[None]]


class BusError(Exception):
    """The broker could not be reached, or refused."""


class Bus(Protocol):
    """Delivers at least once, in order for one key, to one subscriber of each group."""

    async def create_topics(self, names: Sequence[str]) -> None:
        """Leaves those that exist as they are."""

    async def publish(self, record: Record) -> None:
        """Returns once the broker holds the record. Raises BusError."""

    async def subscribe(self, topic: str, group: str, subscriber: Subscriber, at_once: int = 1) -> None:
        """A new group starts at the oldest record. If `subscriber` raises, its records come again.

        It gets up to `at_once` of those that have arrived, and never waits for more.
        """

    async def close(self) -> None: ...
