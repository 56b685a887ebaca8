"""What a run may be asked for."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Literal, TypedDict
from uuid import UUID

from conclave_shared.runs.request import Depth, Method, Mode, Plainness
from conclave_shared.runs.routing import Caution

Id = UUID | str
Grounding = Literal["auto", "always", "never"]


class RunOptions(TypedDict, total=False):
    """The fields of `POST /api/v1/runs`. None leaves a field to the instance's default."""

    mode: Mode | None
    criteria: Sequence[str] | None
    document_ids: Sequence[Id] | None
    conversation_id: Id | None
    grounding: Grounding | None
    plainness: Plainness | None
    depth: Depth | None
    method: Method | None
    pack: str | None
    caution: Caution | None
    max_cost_usd: Decimal | str | None
    clarification: str | None
    pipeline: str | Mapping[str, object] | None
