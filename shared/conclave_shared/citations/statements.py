"""Cuts a text into the statements that the final check judges one by one."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from conclave_shared.citations.details import Details
from conclave_shared.citations.findings import Statement
from conclave_shared.citations.markdown import Span
from conclave_shared.citations.outline import Paragraph, Row
from conclave_shared.citations.prose import Prose
from conclave_shared.citations.sentences import REFERENCE, split_sentences
from conclave_shared.citations.units import NO_UNIT

MAX_CONTEXT_CHARACTERS = 300
"""Of a lead-in or a column heading, which every item or row repeats."""

_SAYS_NOTHING = re.compile(
    rf"(?:{REFERENCE.pattern}|</?\w+ ?/?>|\b(?:sources?|r[ée]f[ée]rences?|voir|see|cf|et|and)\b|[\W_])*+",
    re.IGNORECASE,
)
_CLOSES_WITH_REFERENCE = re.compile(rf"{REFERENCE.pattern}[\W_]{{0,8}}\Z")
_INTRODUCES = re.compile(rf":(?:{REFERENCE.pattern}|[\s*_]){{0,20}}\Z")


def cut_statements(checked_text: str) -> tuple[Statement, ...]:
    """In the order of the text. Code is no statement, nor is a heading with no quantity or reference."""
    prose = Prose(checked_text)
    statements: list[Statement] = []
    closing: dict[int | None, Statement] = {}
    for part in prose.outline:
        if isinstance(part, Row):
            statements += _in_row(prose, part)
        elif found := list(_in_paragraph(prose, part, closing.get(part.lead_in))):
            closing[part.start] = found[-1]
            statements += (each for each in found if not part.is_heading or _asserts(each))
    return tuple(statements)


def says_nothing(words: str) -> bool:
    """True for references alone, as in a table's column of sources."""
    return bool(_SAYS_NOTHING.fullmatch(words))


def has_quantity(words: str) -> bool:
    """A figure with its unit, unlike the number of a section or a year."""
    return any(figure.amount.unit != NO_UNIT for figure in Details(words).figures)


def _asserts(heading: Statement) -> bool:
    return bool(heading.references) or has_quantity(heading.wording)


def _in_row(prose: Prose, row: Row) -> Iterator[Statement]:
    words = prose.words[prose.seen_at(row.start) : prose.seen_at(row.end)]
    references = _references(words)
    # The headings of a table are a statement only when they cite something.
    if says_nothing(prose.markdown[row.start : row.end]) or not (row.headings or references):
        return
    headings = [_line(prose, *heading)[:MAX_CONTEXT_CHARACTERS] for heading in row.headings]
    cells = [_line(prose, *cell) for cell in row.cells]
    named = zip(headings + [""] * len(cells), cells, strict=False)
    wording = " | ".join(f"{heading}: {cell}" if heading else cell for heading, cell in named if cell)
    text = prose.markdown[row.start : row.end]
    yield Statement(row.start, row.end, text, wording, references or _references(" ".join(headings)))


def _in_paragraph(prose: Prose, paragraph: Paragraph, before: Statement | None) -> Iterator[Statement]:
    index = bisect_left(prose.blocks, (prose.seen_at(paragraph.start),))
    if index == len(prose.blocks) or prose.blocks[index][0] >= prose.seen_at(paragraph.end):
        return
    spans = [_balanced(prose.words, *span) for span in split_sentences(prose.words, *prose.blocks[index])]
    lead_in = before if before and _INTRODUCES.search(before.text) else None
    context = REFERENCE.sub("", lead_in.wording)[-MAX_CONTEXT_CHARACTERS:] if lead_in else ""
    for span, references in zip(spans, _covering([prose.words[a:b] for a, b in spans]), strict=True):
        start, end = map(prose.written_at, span)
        if not says_nothing(prose.markdown[start:end]):
            wording = " ".join(f"{context} {_line(prose, start, end)}".split())
            references = references or (lead_in.references if lead_in else ())
            yield Statement(start, end, prose.markdown[start:end], wording, references)


def _covering(sentences: list[str]) -> list[tuple[str, ...]]:
    """When a paragraph closes with references, an uncited sentence has those, and the next ones cited."""
    own = [_references(sentence) for sentence in sentences]
    if not sentences or not _CLOSES_WITH_REFERENCE.search(sentences[-1]):
        return own
    following = own[-1]
    for index in reversed(range(len(own))):
        following = own[index] or following
        own[index] = own[index] or tuple(dict.fromkeys(following + own[-1]))
    return own


def _balanced(words: str, start: int, end: int) -> Span:
    """Emphasis that runs over several sentences stays outside each, so that one can be replaced."""
    for marker in ("**", "*", "_"):
        if words.count(marker, start, end) % 2 and end - start > len(marker):
            if words.startswith(marker, start):
                start += len(marker)
            elif words.endswith(marker, start, end):
                end -= len(marker)
    return start, end


def _references(words: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(REFERENCE.findall(words)))


def _line(prose: Prose, start: int, end: int) -> str:
    return " ".join(prose.unindented[start:end].split())
