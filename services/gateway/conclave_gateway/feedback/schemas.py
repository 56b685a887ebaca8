from typing import Annotated, Literal

from pydantic import Field, ValidationInfo, field_validator

from conclave_gateway.feedback.rerun import Reason
from conclave_shared.runs.request import RunRequest
from conclave_shared.values import TIDY, FieldFault, Frozen, Submitted
from conclave_shared.values.diagnostics import Diagnostic

MAX_COMMENT_CHARACTERS = 2_000


class NewFeedback(Submitted):
    rating: Literal["up", "down"]
    reason: Reason | None = None
    comment: Annotated[str, Field(max_length=MAX_COMMENT_CHARACTERS), TIDY] = ""

    @field_validator("reason")
    @classmethod
    def _needs_a_thumb_down(cls, reason: Reason | None, others: ValidationInfo) -> Reason | None:
        if reason and others.data.get("rating") == "up":
            raise FieldFault(
                "a reason explains a thumb down: set rating to 'down', or leave reason out",
                fr="un motif explique un pouce bas : choisissez cet avis, ou ôtez le motif",
            )
        return reason


class Feedback(Frozen):
    rating: Literal["up", "down"]
    reason: Reason | None
    comment: str
    rerun: RunRequest | None
    """After a thumb down with a reason or a comment: the body to post to `/runs`."""
    rerun_refused: Diagnostic | None
