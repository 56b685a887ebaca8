"""From marks to numbered groups, and from settled groups to the annotations of a run."""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import Any
from uuid import UUID

from conclave_roles.annotation.anchoring import Mark
from conclave_roles.annotation.grouping import overlap_groups
from conclave_roles.annotation.rulings import Group, Settled
from conclave_roles.annotation.windows import Document, Span
from conclave_shared.runs.annotations import Annotation, Finding


def numbered_groups(marks: Iterable[Mark]) -> list[Group]:
    """Ids follow reading order, so that they do not depend on which agent answered first."""
    numbered = [(f"F{number}", mark) for number, mark in enumerate(sorted(marks), 1)]
    return [dict(group) for group in overlap_groups(numbered, lambda item: item[1].span)]


def annotations_of(
    document_id: UUID, document: Document, groups: Iterable[Group], settled: Iterable[Settled]
) -> list[Annotation]:
    findings = {
        id: Finding(
            id=id, agent=mark.agent, label=mark.label, comment=mark.comment, **_place(document, mark.span)
        )
        for group in groups
        for id, mark in group.items()
    }
    return [
        Annotation(
            id=f"A{number}",
            document_id=document_id,
            label=item.label,
            comment=item.comment,
            agents=tuple(dict.fromkeys(findings[id].agent for id in item.ids)),
            findings=tuple(findings[id] for id in item.ids),
            outcome=item.outcome,
            ground=item.ground,
            reason=item.reason,
            **_place(document, item.span),
        )
        for number, item in enumerate(sorted(settled), 1)
    ]


def with_earlier_ids(annotations: Sequence[Annotation], earlier: Sequence[Annotation]) -> list[Annotation]:
    """A user's verdicts hang on ids. So in a completed run an id means what it did, and others are new."""
    known = {_identity(item): item.id for item in earlier}
    fresh = count(max((int(item.id.removeprefix("A")) for item in earlier), default=0) + 1)
    return [
        item.model_copy(update={"id": known.pop(_identity(item), None) or f"A{next(fresh)}"})
        for item in annotations
    ]


def _identity(annotation: Annotation) -> str:
    return annotation.model_dump_json(exclude={"id", "findings", "outcome", "ground", "reason"})


def _place(document: Document, span: Span) -> dict[str, Any]:
    page, end_page = document.page_at(span.start), document.page_at(span.end - 1)
    return {
        "page": page,
        "start": span.start - document.page_start(page),
        "end_page": end_page,
        "end": span.end - document.page_start(end_page),
        "quote": document[span],
    }
