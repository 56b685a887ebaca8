"""Cuts a text that a person typed into statements. Its notes and links count as its citations."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from conclave_shared.citations import Statement
from conclave_shared.citations.addresses import address_key, find_addresses
from conclave_shared.citations.statements import cut_statements
from conclave_shared.values.material import Source

WRAP_CHARACTERS = (50, 160)
"""Where all lines of prose end before the second, one longer than the first may have been wrapped."""
MAX_HEADING_CHARACTERS = 100

_LINE = re.compile(r"\S[^\n\r]*")
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_ITEM = re.compile(rf"[-*•–—|#>\[{_RAISED}]|\(?\w{{1,3}}[.)°]\s")
_NOTE_OPENING = " (note: "
_LINKING_WORDS = frozenset({"de", "des", "du", "le", "la", "les", "et", "que", "the", "of", "and", "that"})
_RULE = re.compile(r"[\s|:-]+")
_NOTE = re.compile(
    r"(?:\[[^:\]]{1,12}: …(?P<after>.{0,90}?)\] "
    rf"|(?P<call>\[\^?\w{{1,4}}\]|[{_RAISED}]+):? ?)(?P<body>.+)",
    re.DOTALL,
)
"""As the analyst writes a note of a Word file, with the words that it followed; or under its call."""

Span = tuple[int, int]


def cut_typed_text(text: str, sources: Sequence[Source] = ()) -> tuple[Statement, ...]:
    """A statement cites each of `sources` that it links to, itself or in one of its notes."""
    statements: list[Statement] = []
    for is_table, lines in groupby(_paragraphs(text), key=lambda span: _is_row(text[slice(*span)])):
        for start, end in () if is_table else lines:
            if note := _NOTE.fullmatch(text, start, end):
                _attach(note, statements, text)
                start = note.start("body")
            statements += _sentences(text, start, end)
        statements += _rows(text, list(lines)) if is_table else ()
    labels = {address_key(source.url): f"S{number}" for number, source in enumerate(sources, 1) if source.url}
    return tuple(each._replace(references=_cited(each, labels)) for each in statements)


def own_words(statement: Statement) -> str:
    """Its wording without its notes, whose figures are checked in the notes' own statements."""
    typed = " ".join(statement.text.split()).count(_NOTE_OPENING)
    return _NOTE_OPENING.join(statement.wording.split(_NOTE_OPENING)[: typed + 1])


def links_in(statement: Statement) -> list[str]:
    return [statement.wording[start:end] for start, end in find_addresses(statement.wording)]


def _cited(statement: Statement, labels: dict[str, str]) -> tuple[str, ...]:
    """A label such as [S1] comes from some other tool, and names none of our sources."""
    linked = (labels.get(address_key(link)) for link in links_in(statement))
    pages = (reference for reference in statement.references if reference.startswith("D"))
    return tuple(dict.fromkeys(filter(None, (*linked, *pages))))


def _paragraphs(text: str) -> list[Span]:
    lines = [(line.start(), line.start() + len(line[0].rstrip())) for line in _LINE.finditer(text)]
    wrapped = all(end - start <= WRAP_CHARACTERS[1] or _is_row(text[start:end]) for start, end in lines)
    paragraphs: list[Span] = []
    for (start, end), before in zip(lines, [None, *lines], strict=False):
        adjacent = before is not None and text.count("\n", before[1], start) == 1
        if before and adjacent and _runs_on(text[slice(*before)], text[start:end], wrapped=wrapped):
            start = paragraphs.pop()[0]
        paragraphs.append((start, end))
    return paragraphs


def _runs_on(line: str, following: str, *, wrapped: bool) -> bool:
    if line[-1] in ":;" or line[0] == "#" or _ITEM.match(following) or _is_row(line) or _is_row(following):
        return False
    if _NOTE.match(line) and not wrapped:
        return False
    full = wrapped and len(line) > WRAP_CHARACTERS[0]
    return following[0].islower() or (full and (following[0].isdigit() or line[-1] not in ".!?"))


def _sentences(text: str, start: int, end: int) -> Iterator[Statement]:
    # Spaces of the same length keep the offsets, and keep Markdown from reading a wrapped line as code.
    for each in cut_statements(re.sub(r"[\t\r\n`]", " ", text[start:end])):
        first, last = start + each.start, start + each.end
        yield each._replace(start=first, end=last, text=text[first:last])


def _is_row(line: str) -> bool:
    """A tab after a clause's number or a bullet makes no table, nor do the wide gaps of a justified line."""
    cells = _cells(re.sub(r"(?<=^[-•–—*▪◦])\t+", "\t", line))
    between_sentences = line[0].islower() and all(cell.endswith(".") for cell in cells[:-1])
    if line[0] != "|" and (between_sentences or not _LINKING_WORDS.isdisjoint(cells)):
        return False
    return len(cells) > 2 or (
        len(cells) == 2 and (line[0] == "|" or (not _ITEM.fullmatch(f"{cells[0]} ") and len(cells[0]) > 1))
    )


def _cells(line: str) -> list[str]:
    return [cell.strip() for cell in (line.strip("|").split("|") if line[0] == "|" else line.split("\t"))]


def _rows(text: str, lines: Sequence[Span]) -> Iterator[Statement]:
    """The first row gives the headings, and is a statement too if it holds a figure or stands alone."""
    first = _cells(text[slice(*lines[0])])
    for position, (start, end) in enumerate(lines):
        row = text[start:end]
        if _RULE.fullmatch(row) or not (position or len(lines) == 1 or any(map(str.isdigit, row))):
            continue
        cells = _cells(row)
        headings = first if position and len(cells) <= len(first) else [""] * len(cells)
        named = (
            f"{heading[:MAX_HEADING_CHARACTERS]}: {cell}" if heading else cell
            for heading, cell in zip(headings, cells, strict=False)
            if cell
        )
        yield Statement(start, end, row, " ".join(" | ".join(named).split()), ())


def _attach(note: re.Match[str], statements: list[Statement], text: str) -> None:
    """Adds the note to the wording of the nearest statement above that calls it."""
    mark = note["call"] or note["after"]
    for position in reversed(range(len(statements) if mark else 0)):
        statement = statements[position]
        # A call may follow the full stop, and so open what was cut as the next sentence.
        if mark in " ".join(text[statement.start : statement.end + len(note["call"] or "")].split()):
            wording = f"{statement.wording}{_NOTE_OPENING}{' '.join(note['body'].split())})"
            statements[position] = statement._replace(wording=wording)
            return
