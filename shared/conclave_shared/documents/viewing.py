"""What the gateway asks of the analyst to show a page as it is printed, and what comes back."""

from uuid import UUID

from conclave_shared.values import Frozen

VIEW_JOB = "document_view"
VIEW_SECONDS = 20


class ViewOrder(Frozen):
    document_id: UUID
    page: int


class Word(Frozen):
    """Its edges are shares of the image's width and height, from the top left corner."""

    text: str
    left: float
    top: float
    right: float
    bottom: float


class PageImage(Frozen):
    jpeg: str
    """In base 64."""
    width: int
    height: int
    words: tuple[Word, ...]
    """In reading order."""
