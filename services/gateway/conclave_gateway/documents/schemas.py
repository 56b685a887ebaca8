from datetime import datetime
from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field

from conclave_shared.documents.files import MAX_QUERY_CHARACTERS, ExtractionProgress, Origin
from conclave_shared.values import TIDY, Frozen, Money, Submitted

MAX_HITS = 100
MAX_LISTED = 200


class Document(Frozen):
    id: UUID
    name: str
    size_bytes: int
    created_at: datetime
    status: Literal["processing", "ready", "refused"]
    reason: str | None
    """Why it was refused, in the request's language."""
    reason_code: str | None
    progress: ExtractionProgress | None
    page_count: int | None
    unread_pages: tuple[int, ...]
    ocr_pages: tuple[int, ...]
    estimated_pages: bool
    """Whether some page breaks are Conclave's own."""
    outdated: bool
    """Whether an earlier version read it, and its owner may have it read again."""
    embedding: Literal["none", "running", "ready", "failed"]
    cost_usd: Money | None
    """Of its embeddings."""


class PageHeading(Frozen):
    level: int
    title: str


class DocumentPage(Frozen):
    page: int
    text: str
    origin: Origin
    label: str | None
    """The number printed on it, where that differs, or the name of its sheet or attachment."""
    headings: tuple[PageHeading, ...]


class DocumentLimits(Frozen):
    extensions: tuple[str, ...]
    max_file_bytes: int
    max_pdf_pages: int


class DocumentSearch(Submitted):
    q: Annotated[str, Field(min_length=1, max_length=MAX_QUERY_CHARACTERS), TIDY]
    limit: Annotated[int, Field(ge=1, le=MAX_HITS)] = 6


class DocumentListing(Submitted):
    before: datetime | None = None
    """The `created_at` of the last document already seen."""
    limit: Annotated[int, Field(ge=1, le=MAX_LISTED)] = 50
