"""What the gateway asks of the analyst to show a page as it is printed, and what comes back."""

from uuid import UUID

from pydantic import ConfigDict

from conclave_shared.values import Frozen

VIEW_JOB = "document_view"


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
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    jpeg: bytes
    width: int
    height: int
    words: tuple[Word, ...]
    """In reading order."""
