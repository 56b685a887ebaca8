"""What extraction yields, and how text that has no pages of its own gets some."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from conclave_analyst.extraction import notices
from conclave_analyst.sandbox import FileRefused
from conclave_shared.documents.files import Origin
from conclave_shared.documents.viewing import Word
from conclave_shared.values import Frozen

MAX_PAGES = 20_000
ESTIMATED_PAGE_CHARACTERS = 3_500
LONGEST_PAGE_CHARACTERS = 8_000
LONGEST_RECORDED_PAGE_CHARACTERS = 20_000

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\xad\u200b\ufeff\ufffe\uffff\ud800-\udfff]")
_TERMINAL_COLOUR = re.compile("\x1b\\[[0-9;]*[mK]")
_LINE_BREAK = re.compile("[\r\v\f\x85\u2028\u2029]")
_STRUCK = re.compile(".[\u0335\u0336]")
_LIGATURE = re.compile("[\ufb00-\ufb06]")


class Heading(Frozen):
    page: int
    level: int
    title: str


class Contents(Frozen):
    """What is known of a file before its pages are read."""

    page_count: int
    headings: tuple[Heading, ...] = ()


class Scan(Frozen):
    """Where OCR found a page's words, once the page was given `turns` quarter turns to the left."""

    turns: int
    words: tuple[Word, ...]


class Page(Frozen):
    text: str
    origin: Origin = "text"
    label: str | None = None
    """The number printed on it, or the name of its sheet or attachment."""
    awaits_ocr: bool = False
    scan: Scan | None = None


PageReader = Callable[[bool], Page]
"""Reads one page. Told not to use OCR, it gives what the file states as text, and sets `awaits_ocr`."""


class Opened(NamedTuple):
    """What every format's reader returns."""

    pages: Sequence[PageReader]
    headings: Sequence[Heading] = ()


def as_read(page: Page) -> PageReader:
    return lambda _: page


def check_page_count(count: int, limit: int = MAX_PAGES) -> None:
    if count > limit:
        raise FileRefused(notices.TOO_MANY_PAGES(pages=count, limit=limit))


def clean(text: str) -> str:
    """One spelling for line ends, accents and ligatures, and nothing that PostgreSQL cannot store."""
    text = _INVISIBLE.sub("", _TERMINAL_COLOUR.sub("", _LINE_BREAK.sub("\n", text.replace("\r\n", "\n"))))
    text = _LIGATURE.sub(lambda ligature: unicodedata.normalize("NFKC", ligature[0]), text)
    if "\u0335" in text or "\u0336" in text:
        text = _STRUCK.sub("", text)
    return unicodedata.normalize("NFC", text).lstrip("\n").rstrip()


def paginate(sheets: Sequence[str], *, recorded: bool, labels: Sequence[str] = ()) -> list[Page]:
    """Split the oversized sheets. Breaks that a program `recorded` are trusted for longer."""
    check_page_count(len(sheets))
    longest = LONGEST_RECORDED_PAGE_CHARACTERS if recorded else LONGEST_PAGE_CHARACTERS
    pages: list[Page] = []
    origin: Origin = "text"
    for sheet, label in zip_longest(map(clean, sheets), labels):
        oversized = len(sheet) > longest
        if oversized:
            origin = "estimated"  # And so is the number of every later page.
        pieces = _pieces(sheet) if oversized else [sheet]
        pages += [Page(text=piece, origin=origin, label=label and clean(label)) for piece in pieces]
    check_page_count(len(pages))
    return pages


def _pieces(text: str) -> Iterator[str]:
    start = 0
    while len(text) - start > ESTIMATED_PAGE_CHARACTERS:
        end = _cut(text, start)
        yield text[start:end].strip("\n")
        start = end
    yield text[start:].strip("\n")


def _cut(text: str, start: int) -> int:
    """Between lines if possible, so that a table's row stays whole; else between cells or words."""
    earliest, aim = start + ESTIMATED_PAGE_CHARACTERS // 2, start + ESTIMATED_PAGE_CHARACTERS
    candidates = (
        text.rfind("\n", earliest, aim),
        text.find("\n", aim, start + LONGEST_PAGE_CHARACTERS),
        *(text.rfind(separator, earliest, aim) for separator in ("\t", ";", ". ", " ", ",")),
    )
    return next((position + 1 for position in candidates if position >= 0), aim)
