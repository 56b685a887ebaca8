"""The base types that every message is made of."""

import re
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, PlainSerializer

NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
"""Characters that a DOCX cannot hold."""


class Frozen(BaseModel):
    """An immutable value. Unknown fields are ignored, so that an older replica reads a newer message."""

    model_config = ConfigDict(frozen=True, json_schema_serialization_defaults_required=True)


class Submitted(Frozen):
    """A value that a person or program sent: a misspelt field is refused rather than ignored."""

    model_config = ConfigDict(extra="forbid")


class FieldFault(ValueError):
    """Why a validator refuses what a person sent. It reads as its English; a form may show its French."""

    def __init__(self, en: str, *, fr: str) -> None:
        super().__init__(en)
        self.fr = fr


def storable(text: str) -> str:
    """Drop NUL characters and lone surrogates, which PostgreSQL and UTF-8 cannot hold."""
    return text.encode(errors="ignore").replace(b"\0", b"").decode()


def shorten(text: str, limit: int) -> str:
    """Cut to at most `limit` characters, the ellipsis included."""
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def _tidy(value: object) -> object:
    return storable(value).strip() if isinstance(value, str) else value


TIDY = BeforeValidator(_tidy)
"""Put last in a typed field's annotations, so that length limits apply to the cleaned text."""

Money = Annotated[
    Decimal, PlainSerializer(lambda usd: f"{usd.normalize():f}", return_type=str, when_used="json")
]
Language = Literal["fr", "en"]
