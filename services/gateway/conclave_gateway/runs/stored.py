"""One row of the query that reads a run, typed."""

from datetime import datetime
from decimal import Decimal
from functools import cached_property
from typing import Any, Literal
from uuid import UUID

from conclave_shared.bus.topics import StageName
from conclave_shared.jobs.call_rows import WaitReason
from conclave_shared.jobs.model import Status
from conclave_shared.runs.approval import Approval
from conclave_shared.runs.drafts import Decision
from conclave_shared.runs.record import RunRecord
from conclave_shared.values import Frozen
from conclave_shared.values.diagnostics import Diagnostic


class StoredStage(Frozen):
    name: StageName
    state: Literal["waiting", "pending", "ready", "running", "done", "halted"]
    output: Any
    diagnostics: tuple[Diagnostic, ...]
    waits_for: WaitReason | None = None
    incomplete: bool = False


class StoredCall(Frozen):
    role: str
    model: str
    answered: bool


class PaidReply(Frozen):
    step: str
    role: str
    model: str
    text: str


class StoredApproval(Frozen):
    inputs_digest: str
    body: Approval


class StoredRun(Frozen):
    id: UUID
    conversation_id: UUID
    status: Status
    input: Any
    stages: tuple[StoredStage, ...]
    calls: tuple[StoredCall, ...]
    failure: Diagnostic | None
    cost_usd: Decimal
    max_cost_usd: Decimal | None = None
    unknown_cost_calls: int
    duration_ms: int
    created_at: datetime
    finished_at: datetime | None
    draft_call_id: UUID | None
    draft: str | None
    """The reply to the latest call that was streamed."""
    panel_replies: tuple[PaidReply, ...] | None = None
    """Oldest first, and only of a run that was stopped or failed."""
    by_admin: bool = False
    approved: StoredApproval | None = None
    decisions: dict[str, Decision] | None = None
    """By the id of the correction."""

    @property
    def approval(self) -> Approval | None:
        """A run that was completed after its approval has another conclusion, which nobody approved."""
        if self.approved is None or (conclusion := self.record.conclusion) is None:
            return None
        return self.approved.body if self.approved.inputs_digest == conclusion.inputs_digest else None

    @cached_property
    def record(self) -> RunRecord:
        return RunRecord.of(self.input, {stage.name: stage.output for stage in self.stages})
