"""What each block of a text is: a paragraph, perhaps under a lead-in, or a row of a table."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from markdown_it.token import Token

_BAR = re.compile(r"(?<!\\)\|")
_MARGIN = re.compile(r"[ \t>]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]+(?=\|))?")


class Row(NamedTuple):
    start: int
    end: int
    cells: list[tuple[int, int]]
    """Empty ones too, so that each stands under its heading."""
    headings: list[tuple[int, int]]
    """Empty for the row of headings itself."""


class Paragraph(NamedTuple):
    """Its whole lines, with their markers."""

    start: int
    end: int
    lead_in: int | None
    """For a list item, where the paragraph that introduces its list starts."""
    is_heading: bool = False


def outline(text: str, tokens: Sequence[Token], starts: Sequence[int]) -> Iterator[Row | Paragraph]:
    """`starts` holds the offset of each line. Code, formulas and rules are left out."""
    lead_ins: list[int | None] = []
    previous: int | None = None
    headings: list[tuple[int, int]] = []
    for token in tokens:
        if token.type.endswith("_list_open"):
            lead_ins.append(previous)
        elif token.type.endswith("_list_close"):
            lead_ins.pop()
            previous = None
        elif token.map and token.type != "inline":
            start, end = starts[token.map[0]], starts[token.map[1]] - 1
            previous = start if token.type == "paragraph_open" else None
            if token.type in ("paragraph_open", "html_block"):
                yield Paragraph(start, end, lead_ins[-1] if lead_ins else None)
            elif token.type == "heading_open":
                yield Paragraph(start, end, None, is_heading=True)
            elif token.type == "table_open":
                headings = []
            elif token.type == "tr_open":
                row = _row(text, start, end, headings)
                headings = headings or row.cells
                yield row


def _row(text: str, start: int, end: int, headings: list[tuple[int, int]]) -> Row:
    margin = _MARGIN.match(text, start, end)
    start, end = margin.end() if margin else start, start + len(text[start:end].rstrip())
    bars = [start - 1, *(bar.start() for bar in _BAR.finditer(text, start, end)), end]
    cells = [(left + 1, right) for left, right in pairwise(bars)]
    return Row(start, end, [cell for cell in cells if cell not in ((start, start), (end, end))], headings)
