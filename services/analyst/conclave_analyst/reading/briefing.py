"""How the question and the documents are laid before the analyst."""

import math
from collections.abc import Mapping, Sequence

from conclave_analyst.outline import Outline, Section, highest
from conclave_analyst.reading.corpus import Corpus, spans
from conclave_shared.documents.files import Origin
from conclave_shared.runs.request import RunRequest
from conclave_shared.runs.thread import Thread, without_references
from conclave_shared.stages.asking import estimate_tokens, material, sections
from conclave_shared.values import shorten

_ORIGINS: dict[Origin, str] = {"unread": "unreadable", "ocr": "read by OCR"}
PREVIOUS_ANSWER_CHARACTERS = 6_000


def request(asked: RunRequest, previous_question: str, thread: Thread | None = None) -> str:
    answer = without_references(thread.recent[-1].answer) if thread and thread.recent else ""
    return sections(
        material("previous question", previous_question),
        material("previous answer, which proves nothing", shorten(answer, PREVIOUS_ANSWER_CHARACTERS)),
        material("question", asked.question),
        material("criteria that the answer must meet", "\n".join(asked.criteria)),
    )


def inventory(corpus: Corpus) -> str:
    lines = []
    for label, document in corpus.documents.items():
        remarks = [
            f"; {wording}: {spans(numbers)}"
            for origin, wording in _ORIGINS.items()
            if (numbers := document.pages_of(origin))
        ]
        lines.append(f"{label}: {corpus.name(label)} ({len(document.texts)} pages{''.join(remarks)})")
    return material("documents", "\n".join(lines))


def libraries(names: Sequence[str], count: int, first_hits: str) -> str:
    return sections(
        material(f"libraries, {count} documents in all", "\n".join(names)),
        material("library pages that match the question as it was asked", first_hits or "None."),
    )


def orientation(outlines: Mapping[str, Outline], budget: int) -> str:
    """Each document's outline and map, by label, thinned until they fit."""
    half = budget // (2 * len(outlines) or 1)
    return sections(*(part(label, own, half) for label, own in outlines.items() for part in (_outline, _map)))


def _outline(label: str, outline: Outline, budget: int) -> str:
    headings = outline.headings
    while headings:
        levels = sorted({heading.level for heading in headings})
        text = "\n".join(
            f"{'  ' * levels.index(each.level)}{each.title} (p. {each.page})" for each in headings
        )
        if estimate_tokens(text) <= budget or len(headings) == 1:
            return material(f"outline of {label}", text)
        headings = tuple(highest(headings, len(headings) * 3 // 4))
    return ""


def _map(label: str, outline: Outline, budget: int) -> str:
    lines = [f"{_terms(section)}\n  {section.title}: {section.lead}" for section in outline.sections]
    if estimate_tokens("\n".join(lines)) > budget:
        lines = [_terms(section) for section in outline.sections]
    step = math.ceil(estimate_tokens("\n".join(lines)) / max(1, budget))
    return material(f"map of {label}", "\n".join(lines[:: step or 1]))


def _terms(section: Section) -> str:
    return f"p. {spans(range(section.first_page, section.last_page + 1))}: {', '.join(section.terms)}"
