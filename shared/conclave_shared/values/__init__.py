"""The base types that every message is made of."""

import re
from decimal import Decimal
from itertools import islice
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, PlainSerializer, model_validator

NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
"""Characters that a DOCX cannot hold."""

NAMED_UNKNOWN_FIELDS = 20


class Frozen(BaseModel):
    """An immutable value. Unknown fields are ignored, so that an older replica reads a newer message."""

    model_config = ConfigDict(frozen=True, json_schema_serialization_defaults_required=True)


class Submitted(Frozen):
    """A value that a person or program sent: a misspelt field is refused rather than ignored."""

    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _name_few_unknown_fields(cls, given: object) -> object:
        """Wording a fault for each of thousands would stall the service. A few are enough to refuse it."""
        if not isinstance(given, dict) or len(given) <= len(cls.model_fields) + NAMED_UNKNOWN_FIELDS:
            return given
        known = {field.alias or name for name, field in cls.model_fields.items()}
        unknown = islice((name for name in given if name not in known), NAMED_UNKNOWN_FIELDS)
        return {name: given[name] for name in (*known.intersection(given), *unknown)}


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
