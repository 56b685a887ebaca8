"""A run as the API shows it."""

from datetime import datetime
from typing import Any, Literal
from uuid import UUID

from conclave_shared.bus.topics import StageName
from conclave_shared.citations.findings import Violation
from conclave_shared.claims.coverage import Coverage, CoverageText
from conclave_shared.claims.model import Claim, Repair
from conclave_shared.jobs.model import Status
from conclave_shared.law.model import LegalReference
from conclave_shared.runs.annotations import Annotation, Markup
from conclave_shared.runs.approval import Approval
from conclave_shared.runs.conclusion import CitedClaim, SideEvidence
from conclave_shared.runs.council import Council
from conclave_shared.runs.debate import Debate
from conclave_shared.runs.drafts import Correction, Decision, Layout
from conclave_shared.runs.grounding import GroundingStatus, KeptSource, RefusedSource
from conclave_shared.runs.index import ControlIndex
from conclave_shared.runs.modes import MilestoneName, Mode
from conclave_shared.runs.request import RunRequest
from conclave_shared.runs.review import Round
from conclave_shared.runs.routing import Routing
from conclave_shared.values import Frozen, Language, Money
from conclave_shared.values.diagnostics import Diagnostic
from conclave_shared.values.material import AttachedDocument
from conclave_shared.values.rule_sets import RuleSetName

Awaited = StageName | Literal["documents"]
StepState = Literal["upcoming", "active", "done", "skipped", "stopped"]


class Milestone(Frozen):
    name: MilestoneName
    state: StepState


class Player(Frozen):
    role: str
    model: str


class DecidedCorrection(Correction):
    decision: Decision | None
    """Null until the user has chosen."""


class OwnText(Frozen):
    """Where the text of a `check` run came from. The text itself is the run's `answer`."""

    name: str
    """The file's; empty for a pasted text."""
    document_id: UUID | None
    layout: Layout


class Run(Frozen):
    id: UUID
    conversation_id: UUID
    status: Status
    mode: Mode
    """As requested until the run is routed, then the mode that runs."""
    question: str
    language: Language
    request: RunRequest
    clarifying_question: str | None = None
    """What the request's `clarification` replies to."""
    pack: str
    rules: RuleSetName
    documents: tuple[AttachedDocument, ...]

    answer: str | None
    """The checked answer. Nothing else in a run is."""
    control_index: ControlIndex | None
    diagnostics: tuple[Diagnostic, ...]
    failure: Diagnostic | None
    """Why a `failed` run failed; also the last of `diagnostics`."""
    grounding_status: GroundingStatus | None
    sources: tuple[KeptSource, ...]
    evidence: tuple[CitedClaim, ...]
    side_evidence: tuple[SideEvidence, ...]
    claims: tuple[Claim, ...]
    """Every statement of the answer with its verdict. Empty where no final check applies."""
    coverage: Coverage | None
    """Null where no final check applies: the answer's statements were then not checked one by one."""
    coverage_text: CoverageText | None
    repairs: tuple[Repair, ...]
    legal_references: tuple[LegalReference, ...]
    own_text: OwnText | None
    corrections: tuple[DecidedCorrection, ...]
    version: int
    version_of: UUID | None
    """The run whose text was edited to make this one."""
    approval: Approval | None
    read_only: bool = False
    """True for a run that another account shares with the caller."""
    violations: tuple[Violation, ...]
    annotations: tuple[Annotation, ...]

    draft: str | None
    """Unchecked. While it is being written, the event stream carries it."""
    draft_call_id: UUID | None
    draft_violations: tuple[Violation, ...]
    routing: Routing | None
    queries: tuple[str, ...]
    refused_sources: tuple[RefusedSource, ...]
    note: str | None
    """The analyst's."""
    rounds: tuple[Round, ...]
    debate: Debate | None
    council: Council | None
    markup: Markup | None

    milestones: tuple[Milestone, ...]
    final_check: StepState | None = None
    """The step that follows the milestones, where the run has it."""
    waiting_for: tuple[Awaited, ...]
    held_up_by: tuple[Literal["provider", "budget"], ...] = ()
    """Why a stage that has started waits. `budget`: for calls that might use up a spending limit."""
    players: tuple[Player, ...]
    call_count: int
    cost_usd: Money | None
    """The sum of the costs that providers reported; null when they reported none."""
    max_cost_usd: Money | None
    """The limit in force: the request's, unless a resume has changed it."""
    can_be_completed: bool
    """Whether it is partial for lack of steps that a resume would make."""
    unknown_cost_calls: int
    duration_ms: int | None
    created_at: datetime
    finished_at: datetime | None

    @property
    def is_typed(self) -> bool:
        """Whether the answer is a person's own text, and not a model's Markdown."""
        return self.own_text is not None and self.own_text.layout == "lines"

    @property
    def steps(self) -> list[tuple[str, StepState]]:
        last: list[tuple[str, StepState]] = [("final_check", self.final_check)] if self.final_check else []
        return [*((each.name, each.state) for each in self.milestones), *last]


class Tokens(Frozen):
    """More of a draft. A `call_id` that differs from the last one starts a new draft."""

    call_id: UUID
    text: str


class Call(Frozen):
    id: UUID
    stage: StageName
    step: str
    kind: str
    role: str
    model: str
    served_model: str | None
    status: Literal["open", "ok", "error", "lost"]
    request: Any
    reply: str | None
    error: Diagnostic | None
    finish_reason: str | None
    generation_id: str | None
    input_tokens: int | None
    output_tokens: int | None
    reasoning_tokens: int | None
    cached_tokens: int | None
    cost_usd: Money | None
    started_at: datetime
    duration_ms: int | None
