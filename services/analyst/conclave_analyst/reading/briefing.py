"""How documents are laid before the analyst: inside tags that their own text cannot close or forge."""

import html
import math
import re
from collections.abc import Iterable

from conclave_analyst.extraction.pages import Origin
from conclave_analyst.outline import Section, highest
from conclave_analyst.reading.corpus import Corpus, spans
from conclave_analyst.reading.tokens import tokens
from conclave_shared.runs.reading import PageText

_ORIGINS: dict[Origin, str] = {"unread": "unreadable", "ocr": "read by OCR"}
_OUR_TAG = re.compile(
    r"<(?=\s*/?\s*(?:page|excerpt|documents?|outline|map|notebook|(?:previous_)?question|criteria)\b)",
    re.IGNORECASE,
)


def tagged(tag: str, text: str, **attributes: object) -> str:
    written = "".join(f' {name}="{html.escape(str(value))}"' for name, value in attributes.items())
    return f"<{tag}{written}>\n{_OUR_TAG.sub('&lt;', text)}\n</{tag}>"


def request(question: str, previous_question: str | None, criteria: Iterable[str]) -> str:
    blocks = {
        "previous_question": previous_question,
        "question": question,
        "criteria": "\n".join(f"- {criterion}" for criterion in criteria),
    }
    return "\n\n".join(tagged(tag, text) for tag, text in blocks.items() if text)


def pages(shown: Iterable[PageText]) -> str:
    return "\n".join(tagged("page", page.text, document=page.document, page=page.page) for page in shown)


def inventory(corpus: Corpus) -> str:
    lines = []
    for label, document in corpus.documents.items():
        remarks = [
            f"; {wording}: {spans(numbers)}"
            for origin, wording in _ORIGINS.items()
            if (numbers := document.pages_of(origin))
        ]
        lines.append(f"{label}: {corpus.name(label)} ({len(document.texts)} pages{''.join(remarks)})")
    return tagged("documents", "\n".join(lines))


def orientation(corpus: Corpus, budget: int) -> str:
    """The outline and the map, thinned until they fit."""
    half = budget // (2 * len(corpus.documents))
    return "\n\n".join(
        block
        for label in corpus.documents
        for block in (_outline(corpus, label, half), _map(corpus, label, half))
    )


def _outline(corpus: Corpus, label: str, budget: int) -> str:
    headings = corpus.documents[label].outline.headings
    while headings:
        levels = sorted({heading.level for heading in headings})
        text = "\n".join(
            f"{'  ' * levels.index(each.level)}{each.title} (p. {each.page})" for each in headings
        )
        if tokens(text) <= budget or len(headings) == 1:
            return tagged("outline", text, document=label)
        headings = tuple(highest(headings, len(headings) * 3 // 4))
    return tagged("outline", "No headings.", document=label)


def _map(corpus: Corpus, label: str, budget: int) -> str:
    sections = corpus.documents[label].outline.sections
    lines = [f"{_terms(section)}\n  {section.title}: {section.lead}" for section in sections]
    if tokens("\n".join(lines)) > budget:
        lines = [_terms(section) for section in sections]
    return tagged(
        "map", "\n".join(lines[:: math.ceil(tokens("\n".join(lines)) / max(1, budget))]), document=label
    )


def _terms(section: Section) -> str:
    return f"p. {spans(range(section.first_page, section.last_page + 1))}: {', '.join(section.terms)}"
