"""How an instance is to be run."""

from collections.abc import Callable
from dataclasses import dataclass

from conclave.instance.home import Instance


@dataclass(frozen=True)
class Plan:
    on_ready: Callable[[Instance], None]
    port: int = 0
    """0 takes a free one."""
    kafka: bool = False
    temporary: bool = False
    yes: bool = False
    """Accept the proposed models without a question."""
