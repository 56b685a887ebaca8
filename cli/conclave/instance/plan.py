"""How an instance is to be run."""

from collections.abc import Callable
from dataclasses import dataclass

from conclave.instance.home import Instance

WITHOUT_MODEL = "--without-model"
"""The argument that starts a temporary instance with no built-in model."""


@dataclass(frozen=True)
class Plan:
    on_ready: Callable[[Instance], None]
    port: int = 0
    """0 takes a free one."""
    kafka: bool = False
    temporary: bool = False
    builtin_model: bool = True
    """False spares a command that has no use for it the model's download and start."""
    yes: bool = False
    """Accept the proposed models without a question."""
