"""Which sentence introduces a list item of a typed text: "a permit;" says nothing without it."""

import re
from dataclasses import dataclass

from conclave_shared.citations.statements import MAX_CONTEXT_CHARACTERS

_MARKER = re.compile(r"([ \t]*)(?:([-*+•◦▪–—])|\(?(\d{1,3}|[a-z]|[ivx]{2,4})([.)°]))\s")


@dataclass
class _List:
    lead_in: str
    style: str | None = None
    """Of its items: their indentation and their kind of marker. None until the first."""


class OpenLists:
    """Is given the paragraphs in order."""

    def __init__(self) -> None:
        self._open: list[_List] = []

    def lead_in_of(self, paragraph: str, last_sentence: str) -> str:
        """Empty for a paragraph that is no item, or whose list nothing introduces."""
        style = _style_of(paragraph)
        if style and self._open and self._open[-1].style is None:
            self._open[-1].style = style
        while self._open and (style is None or self._open[-1].style != style):
            self._open.pop()
        lead_in = self._open[-1].lead_in if self._open else ""
        if last_sentence.rstrip("*_").endswith(":"):
            self._open.append(_List(f"{lead_in} {last_sentence}".strip()[-MAX_CONTEXT_CHARACTERS:]))
        return lead_in


def _style_of(paragraph: str) -> str | None:
    if (marker := _MARKER.match(paragraph)) is None:
        return None
    indent, bullet, rank, closing = marker.groups("")
    return indent + (bullet or ("1" if rank.isdigit() else "a") + closing)
