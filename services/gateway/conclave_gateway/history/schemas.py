from datetime import datetime
from typing import Annotated, Literal
from uuid import UUID

from pydantic import AwareDatetime, Field

from conclave_gateway.paging import MAX_PAGE_SIZE, Listing
from conclave_gateway.runs.schemas import Run
from conclave_shared.jobs.model import Status
from conclave_shared.runs.modes import Mode
from conclave_shared.values import TIDY, Frozen, Money, Submitted

MAX_TITLE_CHARACTERS = 200


class RunListing(Listing):
    mode: Mode | None = Field(None, description="The mode that ran; `auto` finds those the router chose.")
    status: Status | None = None
    since: AwareDatetime | None = None
    cost: Literal["low", "medium", "high", "unknown"] | None = Field(
        None, description="`medium` is from 0.05 to 0.20 USD, both included."
    )
    sort: Literal["cost", "-cost", "score", "-score"] | None = Field(
        None,
        description="Lowest first, or with `-` highest first; unknowns come last. Newest first by default.",
    )


class RunSummary(Frozen):
    id: UUID
    conversation_id: UUID
    conversation_title: str
    question: str
    """Its first 300 characters."""
    mode: Mode
    status: Status
    score: int | None
    cost_usd: Money | None
    unknown_cost_calls: int
    duration_ms: int | None
    created_at: datetime


class ConversationSummary(Frozen):
    id: UUID
    title: str
    updated_at: datetime


class RunsWanted(Frozen):
    limit: Annotated[int, Field(ge=1, le=MAX_PAGE_SIZE)] | None = None
    before: AwareDatetime | None = None
    """The previous page's `earlier`."""


class Conversation(ConversationSummary):
    runs: tuple[Run, ...]
    earlier: datetime | None
    """Null when no run comes before these."""


class Renaming(Submitted):
    title: Annotated[str, Field(min_length=1, max_length=MAX_TITLE_CHARACTERS), TIDY]
