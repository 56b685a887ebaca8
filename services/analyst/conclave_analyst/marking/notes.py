"""What a marked file says beside each annotation."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from conclave_shared.runs.annotations import Annotation
from conclave_shared.values import Language

# One for each agent, in the pipeline's order; light enough for black text to stay readable.
COLOURS = (
    "ffe066",
    "8fd3ff",
    "a9e5a0",
    "ffb3c7",
    "d0bfff",
    "ffc78a",
    "8ce8d8",
    "d8f07a",
    "f3b5f5",
    "b4c2ff",
    "e3cba8",
    "ced4da",
)
_NOT_PLACED: dict[Language, str] = {
    "en": "This passage could not be highlighted in the file (page {page}): “{quote}”",
    "fr": "Ce passage n’a pas pu être surligné dans le fichier (page {page}) : « {quote} »",
}
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class Note(NamedTuple):
    annotation: Annotation
    author: str
    colour: str
    text: str
    text_with_quote: str
    """For a note that cannot sit on its words."""


def notes_for(annotations: Sequence[Annotation], agents: Sequence[str], language: Language) -> list[Note]:
    return [_note(annotation, agents, language) for annotation in annotations]


def _note(annotation: Annotation, agents: Sequence[str], language: Language) -> Note:
    text = "\n".join(filter(None, (annotation.label, annotation.comment)))
    quoted = _NOT_PLACED[language].format(page=annotation.page, quote=" ".join(annotation.quote.split()))
    return Note(
        annotation,
        author=_NOT_IN_XML.sub(" ", ", ".join(annotation.agents)),
        colour=COLOURS[agents.index(annotation.agents[0])],
        text=_NOT_IN_XML.sub(" ", text),
        text_with_quote=_NOT_IN_XML.sub(" ", f"{text}\n{quoted}"),
    )
