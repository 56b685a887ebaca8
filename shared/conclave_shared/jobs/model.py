"""Jobs, their stages, and the ways in which a stage's work ends early."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, Literal
from uuid import UUID

from pydantic import BaseModel

from conclave_shared.bus.topics import StageName
from conclave_shared.values import Frozen
from conclave_shared.values.diagnostics import Diagnostic

Status = Literal["running", "completed", "partial", "failed", "interrupted"]
Lane = Literal["runs", "requests", "background", "libraries", "scans"]
"""Each lane has its own slots, so that neither a long campaign nor a busy hour delays a short request."""


class Claim(Frozen):
    """A stage that this process holds, with all that its work starts from."""

    job_id: UUID
    stage: StageName
    token: int
    kind: str
    account_id: UUID
    input: Any
    outputs: dict[str, Any]
    """Of the job's finished stages. A scout that failed is there with None."""
    steps: dict[str, Any]
    resumed: bool
    setup_revision: int
    models_revision: int
    created_at: datetime
    traceparent: str | None
    earlier_output: Any = None
    """While a partial job is being completed, what this stage had delivered."""


class StepFailed(Exception):
    """A step failed for good. Uncaught, it fails the job; resuming the job tries `steps` again.

    `kept` is stored as the stage's output, to show what was done before the failure.
    """

    def __init__(self, cause: Diagnostic, steps: Sequence[str] = (), kept: BaseModel | None = None) -> None:
        super().__init__(cause.message)
        self.cause = cause
        self.steps = tuple(steps)
        self.kept = kept


class Halted(BaseException):
    """This process must start nothing more for the stage: stopped, superseded or shutting down.

    Like a cancellation, it passes through `except Exception`.
    """
