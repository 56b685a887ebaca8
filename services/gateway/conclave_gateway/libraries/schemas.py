from datetime import datetime
from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field

from conclave_gateway.documents.schemas import MAX_HITS, DocumentSearch
from conclave_shared.documents.libraries import LibraryRole
from conclave_shared.values import TIDY, Frozen, Money, Submitted

LibraryName = Annotated[str, Field(min_length=1, max_length=120), TIDY]
SharedRole = Literal["reader", "editor"]
DocumentStatus = Literal["processing", "ready", "refused"]


class NewLibrary(Submitted):
    name: LibraryName


class LibraryChange(Submitted):
    """A field left out is left as it is."""

    name: LibraryName | None = None
    everyone: SharedRole | None = None
    """What every approved account may do. Null withdraws it."""


class Library(Frozen):
    id: UUID
    name: str
    owner: str
    """An email address."""
    role: LibraryRole
    """The caller's."""
    everyone: SharedRole | None
    ready: int
    processing: int
    refused: int
    size_bytes: int
    created_at: datetime


class Intake(Frozen):
    """What became of the files of one upload."""

    added: int = 0
    replaced: int = 0
    unchanged: int = 0
    """The library already held them, under this name or another."""


class FilledLibrary(Intake, Library):
    pass


class LibraryDocument(Frozen):
    id: UUID
    name: str
    paths: tuple[str, ...]
    """Empty for an older version, kept until the newer one can be searched."""
    size_bytes: int
    page_count: int | None
    status: DocumentStatus
    reason: str | None
    created_at: datetime


class LibraryPath(Frozen):
    path: str
    sha256: str | None
    """Null when the file is worth sending again."""


class LibrarySearch(DocumentSearch):
    limit: Annotated[int, Field(ge=1, le=MAX_HITS)] = 10
    by_meaning: bool = True
    """False keeps the query from the embedding model."""


class NewLibraryShare(Submitted):
    email: Annotated[str, Field(max_length=254), TIDY]
    role: SharedRole


class LibraryShare(Frozen):
    account_id: UUID
    email: str
    role: SharedRole


class EmbeddingQuote(Frozen):
    """What sending the documents that have no vectors yet would mean."""

    model: str
    destination: str
    """The host that would receive their text."""
    documents: int
    tokens: int
    """An estimate, on the high side."""
    estimated_cost_usd: Money | None
    """Null when the model's price is unknown."""
    embedded: int
    running: bool
    failure: str | None
    """Why the last attempt stopped, while documents are left."""


class EmbeddingConsent(Submitted):
    """Repeats the quote that the owner read."""

    model: Annotated[str, Field(max_length=500)]
    documents: int
