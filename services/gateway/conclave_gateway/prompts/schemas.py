from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import Field

from conclave_gateway.roles.schemas import Temperature
from conclave_shared.values import TIDY, Frozen, Submitted

MAX_PROMPT_CHARACTERS = 50_000

Origin = Literal["reference", "override"]


class PromptOverride(Submitted):
    body: Annotated[str, Field(min_length=1, max_length=MAX_PROMPT_CHARACTERS), TIDY]
    temperature: Temperature | None = None


class PromptVersion(Frozen):
    version: int
    origin: Origin
    body: str
    temperature: float | None
    fingerprint: str
    active: bool
    created_at: datetime


class PromptSummary(Frozen):
    """A prompt and its active version."""

    name: str
    service: str
    version: int
    origin: Origin
    fingerprint: str


class PromptHistory(Frozen):
    name: str
    service: str
    placeholders: tuple[str, ...]
    """Those that an override may use."""
    dropped_placeholders: tuple[str, ...]
    """Those of the reference that the active version leaves out: the model no longer gets their content."""
    output_schema: dict[str, Any] | None
    versions: tuple[PromptVersion, ...]
    """Newest first."""
