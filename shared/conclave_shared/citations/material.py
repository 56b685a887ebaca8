"""Cuts a source or a page into sentences, which are what a proof is made of."""

import re
from collections.abc import Iterator

from conclave_shared.citations.markdown import Span
from conclave_shared.citations.sentences import split_sentences, trimmed

MAX_SENTENCE_CHARACTERS = 600

_WRAPPED_LINE_CHARACTERS = 55
"""A shorter line was not ended by the margin of the page."""
_LINE = re.compile(r"[^\n\r\f]+")
_MARKER = re.compile(r"\s*(?:[-*•–—▪●·]\s|#+ |\d{1,3}(?:°|[.)]\s)|[a-z]\)\s|[IVX]{1,5}\.? ?[-–.] )")
_ROW = re.compile(r"\S *\t+ *\S|\|.*\||\s\|\s|^#+ ")
_CELLS = re.compile(r"\d\s?[%€]?\s+[-+−]?\d[\d,.]*\s?[%€]?\s*\Z")
_UNFINISHED = re.compile(
    r"(?:[,'’(«-]|\b(?:l[ae]s?|d[eu]s?|une?|et|ou|à|aux?|en|par|pour|sur|dans|que|articles?|n°|[LRD]\."
    r"|the|of|an?|and|or|to|in|by|for|with))\s*\Z"
)
_PAUSES = (re.compile(r"[;:]\s"), re.compile(r"\n"), re.compile(r",\s"), re.compile(r"\s"))


def cut_material(text: str, longest: int = MAX_SENTENCE_CHARACTERS) -> list[Span]:
    """A line that the page wrapped goes on, whereas a heading, a row or a list item stands alone."""
    sentences = (span for block in _blocks(text) for span in split_sentences(text, *block))
    return [piece for span in sentences for piece in _shortened(text, *span, longest)]


def _blocks(text: str) -> Iterator[Span]:
    start, previous = 0, None
    for line in _LINE.finditer(text):
        if previous and not (
            text[previous.end() : line.start()] in ("\n", "\r\n", "\r") and _wraps(previous[0], line[0])
        ):
            yield start, previous.end()
            start = line.start()
        previous = line
    yield start, len(text)


def _wraps(line: str, following: str) -> bool:
    if line.isspace() or following.isspace() or _MARKER.match(following):
        return False
    if _ROW.search(line[:200]) or _ROW.search(following[:200]):
        return False
    if following.lstrip()[0].islower() or _UNFINISHED.search(line[-12:]):
        return True
    return len(line) >= _WRAPPED_LINE_CHARACTERS and not line.isupper() and not _CELLS.search(line[-30:])


def _shortened(text: str, start: int, end: int, longest: int) -> Iterator[Span]:
    """Cuts at the strongest pause that leaves a piece of a fair length."""
    while end - start > longest:
        window = start + longest // 3, start + longest
        pauses = ([pause.end() for pause in kind.finditer(text, *window)] for kind in _PAUSES)
        cut = next((found[-1] for found in pauses if found), window[1])
        yield from trimmed(text, start, cut)
        start = cut
    yield from trimmed(text, start, end)
