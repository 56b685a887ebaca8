"""What the gateway asks of the analyst to get a file with its annotations, and what comes back."""

from typing import Literal
from uuid import UUID

from pydantic import ConfigDict

from conclave_shared.runs.annotations import Annotation
from conclave_shared.values import Frozen, Language

MARKING_JOB = "marking"
MARKING_SECONDS = 300


class MarkingOrder(Frozen):
    document_id: UUID
    format: Literal["pdf", "docx"]
    annotations: tuple[Annotation, ...]
    agents: tuple[str, ...]
    """In the pipeline's order, which gives each its colour."""
    language: Language


class MarkedFile(Frozen):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    content: bytes
