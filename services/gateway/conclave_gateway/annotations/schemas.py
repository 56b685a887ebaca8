from typing import Literal

from conclave_shared.runs.annotations import Markup, Pipeline
from conclave_shared.values import Frozen, Submitted

AnnotationVerdict = Literal["accepted", "rejected"]
ExportFormat = Literal["json", "csv", "pdf", "docx"]


class SavedPipeline(Frozen):
    id: str
    ready: bool
    """Comes with Conclave, for everyone, and cannot be changed."""
    pipeline: Pipeline


class VerdictChange(Submitted):
    verdict: AnnotationVerdict | None
    """Null takes the verdict back."""


class AgentPrecision(Frozen):
    agent: str
    accepted: int
    rejected: int
    precision: float | None
    """Accepted over rated; null while none is rated."""


class AnnotationRatings(Frozen):
    verdicts: dict[str, AnnotationVerdict]
    """By annotation id."""
    precision: tuple[AgentPrecision, ...]


class AnnotationReview(Frozen):
    document_name: str
    page_count: int
    """0 once the document has been deleted."""
    markup: Markup
    ratings: AnnotationRatings
    formats: tuple[ExportFormat, ...]
