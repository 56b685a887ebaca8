"""An answer as Markdown."""

from collections.abc import Iterable

from conclave_gateway.exports.markup import closed, inert, plain
from conclave_gateway.exports.sections import Section, answer_sections, document_sections, footer_of, title_of
from conclave_gateway.runs.schemas import Run


def answer_markdown(run: Run) -> str:
    """The answer, what a debate left open, the bibliography, the index and the reservations."""
    return joined(answer_sections(run))


def markdown_file(run: Run) -> str:
    body = inert(joined(document_sections(run)))
    return f"# {plain(title_of(run))}\n\n{body}\n\n---\n\n{footer_of(run)}\n"


def joined(sections: Iterable[Section], level: int = 2) -> str:
    return "\n\n".join(
        f"{'#' * level} {title}\n\n{closed(text)}" if title else closed(text)
        for title, text in sections
        if text
    )
