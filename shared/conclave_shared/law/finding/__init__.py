"""Finds the legal references of a text, each with its place and with what it points at."""

from collections.abc import Iterator
from dataclasses import replace

from conclave_shared.law.finding.acts import acts_in
from conclave_shared.law.finding.code_articles import articles_in
from conclave_shared.law.finding.decisions import decisions_in
from conclave_shared.law.finding.flat_text import Citation, FlatText
from conclave_shared.law.finding.recalls import completed, recalls_in

__all__ = ["Citation", "find_citations"]


def find_citations(text: str, context: str = "") -> tuple[Citation, ...]:
    """Every occurrence, in order and without overlap. `context`, such as a question, may name the code."""
    flat = FlatText(text)
    found = list(_apart([*decisions_in(flat.text), *acts_in(flat.text), *articles_in(flat, context)]))
    found = completed(found)
    placed = []
    for citation in _apart([*found, *recalls_in(flat.text, found)]):
        start, end = flat.source_span(citation.start, citation.end)
        placed.append(replace(citation, start=start, end=end))
    return tuple(placed)


def _apart(citations: list[Citation]) -> Iterator[Citation]:
    reached = 0
    for citation in sorted(citations, key=lambda citation: (citation.start, -citation.end)):
        if citation.start >= reached:
            reached = citation.end
            yield citation
