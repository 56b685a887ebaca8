"""What the gateway asks of the analyst to get a checked text back as a file, with its findings."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from conclave_shared.values import Frozen, Language

REDLINE_JOB = "redline"


class Remark(Frozen):
    """About the slice of the text from `start` to `end`."""

    start: int
    end: int
    warns: bool
    """False for what is merely unproved."""
    comment: str
    replacement: str | None = None


class RedlineOrder(Frozen):
    text: str
    document_id: UUID | None
    """The file that `text` was read from. Without one, a Word file is made of the text."""
    format: Literal["pdf", "docx"]
    remarks: tuple[Remark, ...]
    summary: str
    """On the text as a whole."""
    language: Language
    checked_at: datetime
