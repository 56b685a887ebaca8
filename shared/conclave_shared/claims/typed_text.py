"""Cuts a text that a person typed into statements. Its notes and links count as its citations."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from conclave_shared.citations import Statement
from conclave_shared.citations.addresses import address_key, find_addresses
from conclave_shared.citations.statements import cut_statements, has_quantity
from conclave_shared.claims.typed_lists import OpenLists
from conclave_shared.values.material import Source

WRAP_CHARACTERS = (50, 160)
"""Where all lines of prose end before the second, one longer than the first may have been wrapped."""
MAX_HEADING_CHARACTERS = 100
MAX_HEADING_WORDS = 6
MAX_INDENT = 40

_LINE = re.compile(r"\S[^\n\r]*")
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_ITEM = re.compile(rf"[-*•–—|#>\[{_RAISED}]|\(?\w{{1,3}}[.)°]\s")
_NOTE_OPENING = " (note: "
_LIST_OPENING = " (in the list: "
_CONTEXT = re.compile("|".join(map(re.escape, (_NOTE_OPENING, _LIST_OPENING))))
_CALL_AFTER_STOP = re.compile(
    rf"""[.!?…](?:\s?»|["”’)])?(?P<calls>(?:[ ,]?(?:\[\^?\d{{1,4}}\]|[{_RAISED}]))++)"""
    r"(?=\s++[^a-zà-ÿ]|\Z)"
)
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
        if is_table:
            statements += (row for table in _tables(text, list(lines)) for row in _rows(text, table))
            continue
        lists = OpenLists()
        for start, end in lines:
            if note := _NOTE.fullmatch(text, start, end):
                _attach(note, statements)
                statements += _sentences(text, note.start("body"), end)
                continue
            sentences = list(_sentences(text, start, end))
            indented = text[text.rfind("\n", max(0, start - MAX_INDENT), start) + 1 or start : end]
            lead_in = lists.lead_in_of(indented, sentences[-1].wording if sentences else "")
            context = f"{_LIST_OPENING}{lead_in})" if lead_in else ""
            statements += (each._replace(wording=each.wording + context) for each in sentences)
    labels = {address_key(source.url): f"S{number}" for number, source in enumerate(sources, 1) if source.url}
    return tuple(each._replace(references=_cited(each, labels)) for each in statements)


def own_words(statement: Statement) -> str:
    """Its wording without its notes and its lead-in, whose figures are checked in their own statements."""
    typed = len(_CONTEXT.findall(" ".join(statement.text.split())))
    added = list(_CONTEXT.finditer(statement.wording))[typed:]
    return statement.wording[: added[0].start()] if added else statement.wording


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
    """A note's call that follows a full stop ends its sentence."""
    for stop in _CALL_AFTER_STOP.finditer(text, start, end):
        sentences = _plain_sentences(text, start, stop.start("calls"))
        yield from sentences[:-1]
        for last in sentences[-1:]:
            yield last._replace(
                end=stop.end(), text=text[last.start : stop.end()], wording=last.wording + stop["calls"]
            )
        start = stop.end()
    yield from _plain_sentences(text, start, end)


def _plain_sentences(text: str, start: int, end: int) -> list[Statement]:
    # Spaces of the same length keep the offsets, and keep Markdown from reading a wrapped line as code.
    piece = re.sub(r"[\t\r\n`]", " ", text[start:end]).lstrip()
    start = end - len(piece)
    spans = ((each, start + each.start, start + each.end) for each in cut_statements(piece))
    return [each._replace(start=first, end=last, text=text[first:last]) for each, first, last in spans]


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


def _tables(text: str, rows: Sequence[Span]) -> list[list[Span]]:
    """A blank line ends a table, unless all its rows are spaced so."""
    tables, is_tight = [[rows[0]]], False
    for before, row in pairwise(rows):
        spaced = text.count("\n", before[1], row[0]) > 1
        if spaced and is_tight:
            tables.append([])
        tables[-1].append(row)
        is_tight = not spaced
    return tables


def _rows(text: str, lines: Sequence[Span]) -> Iterator[Statement]:
    """The first row gives the headings, and is a statement too if it says something or stands alone."""
    first = _cells(text[slice(*lines[0])])
    for position, (start, end) in enumerate(lines):
        row = text[start:end]
        if _RULE.fullmatch(row) or not (position or len(lines) == 1 or any(map(_says_something, first))):
            continue
        cells = _cells(row)
        headings = first if position and len(cells) <= len(first) else [""] * len(cells)
        named = (
            f"{heading[:MAX_HEADING_CHARACTERS]}: {cell}" if heading else cell
            for heading, cell in zip(headings, cells, strict=False)
            if cell
        )
        yield Statement(start, end, row, " ".join(" | ".join(named).split()), ())


def _says_something(cell: str) -> bool:
    return any(map(str.isdigit, cell)) or len(cell.split()) > MAX_HEADING_WORDS or has_quantity(cell)


def _attach(note: re.Match[str], statements: list[Statement]) -> None:
    """Adds the note to the wording of the nearest statement above that calls it."""
    mark = note["call"] or note["after"] or ""
    # The call ¹ is no part of ¹², nor is ² that of m².
    raised = rf"(?<![{_RAISED}])(?<!\bm)(?<!\b[ck]m){mark}(?![{_RAISED}])"
    called = re.compile(raised if note["call"] and mark.isdigit() else re.escape(mark))
    for position in reversed(range(len(statements) if mark else 0)):
        statement = statements[position]
        if called.search(" ".join(statement.text.split())):
            wording = f"{statement.wording}{_NOTE_OPENING}{' '.join(note['body'].split())})"
            statements[position] = statement._replace(wording=wording)
            return
