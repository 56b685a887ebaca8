"""What extraction yields, and how text that has no pages of its own gets some."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from conclave_analyst.extraction import notices
from conclave_analyst.sandbox import FileRefused
from conclave_shared.documents.files import Origin
from conclave_shared.values import Frozen

MAX_PAGES = 20_000
ESTIMATED_PAGE_CHARACTERS = 3_500
LONGEST_PAGE_CHARACTERS = 8_000
LONGEST_RECORDED_PAGE_CHARACTERS = 20_000

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\xad\u200b\ufeff\ufffe\uffff\ud800-\udfff]")
_TERMINAL_COLOUR = re.compile("\x1b\\[[0-9;]*[mK]")
_LINE_BREAK = re.compile("[\r\v\f\x85\u2028\u2029]")
_LIGATURE = re.compile("[\ufb00-\ufb06]")


class Heading(Frozen):
    page: int
    level: int
    title: str


class Contents(Frozen):
    """What is known of a file before its pages are read."""

    page_count: int
    headings: tuple[Heading, ...] = ()


class Page(Frozen):
    text: str
    origin: Origin = "text"


def clean(text: str) -> str:
    """One spelling for line ends, accents and ligatures, and nothing that PostgreSQL cannot store."""
    text = _INVISIBLE.sub("", _TERMINAL_COLOUR.sub("", _LINE_BREAK.sub("\n", text.replace("\r\n", "\n"))))
    text = _LIGATURE.sub(lambda ligature: unicodedata.normalize("NFKC", ligature[0]), text)
    return unicodedata.normalize("NFC", text).lstrip("\n").rstrip()


def paginate(sheets: Sequence[str], *, recorded: bool) -> list[Page]:
    """Split the oversized sheets. Breaks that a program `recorded` are trusted for longer."""
    if len(sheets) > MAX_PAGES:
        raise FileRefused(notices.TOO_MANY_PAGES(pages=len(sheets), limit=MAX_PAGES))
    longest = LONGEST_RECORDED_PAGE_CHARACTERS if recorded else LONGEST_PAGE_CHARACTERS
    pages: list[Page] = []
    origin: Origin = "text"
    for sheet in map(clean, sheets):
        oversized = len(sheet) > longest
        if oversized:
            origin = "estimated"  # And so is the number of every later page.
        pages += [Page(text=piece, origin=origin) for piece in (_pieces(sheet) if oversized else [sheet])]
    if len(pages) > MAX_PAGES:
        raise FileRefused(notices.TOO_MANY_PAGES(pages=len(pages), limit=MAX_PAGES))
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
