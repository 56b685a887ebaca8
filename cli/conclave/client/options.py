"""What a run may be asked for."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import TypedDict
from uuid import UUID

from conclave_shared.runs.modes import Mode
from conclave_shared.runs.request import Depth, GroundingWish, Method, Plainness
from conclave_shared.runs.routing import Caution
from conclave_shared.values.rule_sets import RuleSetName

Id = UUID | str


class RunOptions(TypedDict, total=False):
    """The fields of `POST /api/v1/runs`. None leaves a field to the instance's default."""

    mode: Mode | None
    criteria: Sequence[str] | None
    document_ids: Sequence[Id] | None
    library_ids: Sequence[Id] | None
    conversation_id: Id | None
    grounding: GroundingWish | None
    plainness: Plainness | None
    depth: Depth | None
    method: Method | None
    pack: str | None
    caution: Caution | None
    draft: str | None
    draft_document_id: Id | None
    rules: RuleSetName | None
    max_cost_usd: Decimal | str | None
    clarification: str | None
    clarifying_question: str | None
    pipeline: str | Mapping[str, object] | None
