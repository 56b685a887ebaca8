"""What `conclave.questions` takes and `conclave.answers` gives."""

from typing import Annotated, Literal, Self
from uuid import UUID

from pydantic import Base64Bytes, Field, model_validator

from conclave_gateway.field_errors import FieldError
from conclave_gateway.runs.schemas import Run
from conclave_shared.jobs.model import Status
from conclave_shared.runs.request import RunRequest
from conclave_shared.values import TIDY, Frozen, Submitted

MAX_RECORD_BYTES = 900_000
"""Under Kafka's default of 1 MB, with room for headers."""
MAX_ID_CHARACTERS = 255
MAX_INLINE_DOCUMENTS = 10


class InlineDocument(Submitted):
    """A small file, as `text` or as `content_base64`. Its name's extension gives its format."""

    name: Annotated[str, Field(min_length=1, max_length=255), TIDY]
    text: str | None = None
    content_base64: Base64Bytes | None = None

    @model_validator(mode="after")
    def _has_one_content(self) -> Self:
        if (self.text is None) == (self.content_base64 is None):
            raise ValueError("give either text or content_base64")
        return self

    @property
    def content(self) -> bytes:
        return self.content_base64 or (self.text or "").encode(errors="ignore")


class Question(RunRequest):
    """The body of `POST /api/v1/runs`, plus the account that pays."""

    account: Annotated[str, Field(max_length=254), TIDY]
    id: str | int | None = None
    """Required in plain JSON. A CloudEvent has its own."""
    version: Literal[1] = 1
    documents: Annotated[tuple[InlineDocument, ...], Field(max_length=MAX_INLINE_DOCUMENTS)] = ()

    def run_request(self, inline_ids: list[UUID]) -> RunRequest:
        fields = {name: getattr(self, name) for name in RunRequest.model_fields}
        return RunRequest.model_validate(fields | {"document_ids": (*self.document_ids, *inline_ids)})


class Addressed(Frozen):
    question_id: str
    question_source: str


class Answer(Run, Addressed):
    """The run, once it has ended."""

    report: str | None = None
    """The text to show, in Markdown: the marked answer with its references, check and reservations."""


class AnswerPointer(Addressed):
    """Stands for an answer too large for a record. `url` needs the account's API key."""

    id: UUID
    status: Status
    too_large: Literal[True] = True
    url: str


class Refused(Addressed):
    """No run was made, or it was deleted. A corrected question may be sent under the same id."""

    status: Literal["refused"] = "refused"
    code: str
    reason: str
    errors: tuple[FieldError, ...] = ()
