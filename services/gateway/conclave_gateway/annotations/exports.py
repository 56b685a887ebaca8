"""A run's annotations as files."""

import re

from fastapi import Response

from conclave_gateway import spreadsheet
from conclave_gateway.annotations.schemas import AnnotationReview, ExportFormat
from conclave_gateway.downloads import DOCX_MEDIA_TYPE, disposition
from conclave_shared.runs.annotations import Annotation
from conclave_shared.values import Language

MEDIA_TYPES: dict[ExportFormat, str] = {
    "json": "application/json",
    "csv": spreadsheet.MEDIA_TYPE,
    "pdf": "application/pdf",
    "docx": DOCX_MEDIA_TYPE,
}
_FIELDS = {
    "id": "Identifiant",
    "page": "Page",
    "start": "Début",
    "end_page": "Page de fin",
    "end": "Fin",
    "quote": "Citation",
    "label": "Étiquette",
    "comment": "Commentaire",
    "outcome": "Décision du superviseur",
    "ground": "Motif",
    "reason": "Explication",
}
_COLUMNS = _FIELDS | {"agents": "Agents", "verdict": "Votre verdict"}


def as_csv(review: AnnotationReview, headings: Language) -> bytes:
    verdicts = review.ratings.verdicts
    rows = (
        [*(getattr(item, field) for field in _FIELDS), ", ".join(item.agents), verdicts.get(item.id)]
        for item in _in_reading_order(review)
    )
    return "".join(spreadsheet.csv_lines(spreadsheet.headings_of(_COLUMNS, headings), rows)).encode()


def standing(review: AnnotationReview) -> tuple[Annotation, ...]:
    """What goes in a marked file. The user's verdict beats the supervisor's, both ways."""
    verdicts = review.ratings.verdicts
    return tuple(
        item
        for item in _in_reading_order(review)
        if (verdicts[item.id] == "accepted" if item.id in verdicts else item.outcome != "discarded")
    )


def attachment(content: bytes, name: str, format: ExportFormat) -> Response:
    stem = re.sub(r"[^\w-]+", "-", name).strip("-") or "conclave"
    return Response(content, media_type=MEDIA_TYPES[format], headers=disposition(f"{stem}.{format}"))


def _in_reading_order(review: AnnotationReview) -> list[Annotation]:
    everything = (*review.markup.annotations, *review.markup.discarded)
    return sorted(everything, key=lambda item: (item.page, item.start))
