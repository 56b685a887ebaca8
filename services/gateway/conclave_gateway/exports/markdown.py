"""A note as Markdown."""

from collections.abc import Iterable

from conclave_gateway.exports.markup import closed, inert, plain
from conclave_gateway.exports.note import Note, Section, note_of
from conclave_gateway.runs.schemas import Run


def answer_markdown(run: Run, *, with_check: bool = True) -> str:
    """The marked answer with all that goes with it, for a program that shows Markdown."""
    return joined(note_of(run, with_check=with_check).answer)


def markdown_file(note: Note) -> str:
    return f"# {plain(note.title)}\n\n{inert(joined(note.sections))}\n\n---\n\n{note.footer}\n"


def joined(sections: Iterable[Section], level: int = 2) -> str:
    return "\n\n".join(
        f"{'#' * level} {title}\n\n{closed(text)}" if title else closed(text)
        for title, text in sections
        if text
    )
