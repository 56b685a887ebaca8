"""What a marked file says beside each annotation."""

from collections.abc import Sequence
from typing import NamedTuple

from conclave_shared.runs.annotations import Annotation, MarkedText
from conclave_shared.values import NOT_IN_XML, Language

# One for each agent, in the pipeline's order; light enough for black text to stay readable.
COLOURS = (
    *("a8c7ff", "8ce8d8", "ffe066", "e3b8f5", "ffb3a7", "ced4da"),
    *("c9bfff", "8fdcff", "d3ef7d", "ffb8d9", "ffc78a", "b8e0b0"),
)
_NOT_PLACED: dict[Language, str] = {
    "en": "This passage could not be highlighted in the file (page {page}): “{quote}”",
    "fr": "Ce passage n’a pas pu être surligné dans le fichier (page {page}) : « {quote} »",
}


class Note(NamedTuple):
    annotation: MarkedText
    author: str
    colour: str
    text: str
    text_with_quote: str
    """For a note that cannot sit on its words."""


def notes_for(annotations: Sequence[Annotation], agents: Sequence[str], language: Language) -> list[Note]:
    return [
        note_on(each, ", ".join(each.agents), COLOURS[agents.index(each.agents[0])], language)
        for each in annotations
    ]


def note_on(marked: MarkedText, author: str, colour: str, language: Language) -> Note:
    text = "\n".join(filter(None, (marked.label, marked.comment)))
    quoted = _NOT_PLACED[language].format(page=marked.page, quote=" ".join(marked.quote.split()))
    return Note(
        marked,
        author=NOT_IN_XML.sub(" ", author),
        colour=colour,
        text=NOT_IN_XML.sub(" ", text),
        text_with_quote=NOT_IN_XML.sub(" ", f"{text}\n{quoted}"),
    )
