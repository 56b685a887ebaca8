"""Puts a fraction drawn on two levels back on its line, as `3/4`."""

from collections.abc import Iterable, Sequence
from itertools import pairwise, takewhile

from conclave_analyst.extraction.pdf.boxes import Box, union
from conclave_analyst.extraction.pdf.glyphs import Glyph
from conclave_analyst.extraction.typography import grouped

REACH, SLACK = 1.5, 0.5
"""In heights of the font: how far the terms and the line are from the bar, and how well they fit it."""


def join_fractions(glyphs: list[Glyph], rules: Sequence[Box]) -> list[Glyph]:
    """A bar is a rule that fits two terms centred on it, at the mid-height of the words beside it.

    An underline or a table's rule lies below its neighbours, so neither is taken for one.
    """
    bars = [rule for rule in rules if rule.width > rule.height]
    absorbed: set[int] = set()
    for rank, (upper, lower) in enumerate(pairwise(glyphs) if bars else (), 1):
        if upper.box.y - lower.box.y < SLACK * upper.box.height or rank - 1 in absorbed:
            continue
        for bar in (bar for bar in bars if lower.box.y < bar.y < upper.box.y):
            above = _term((glyphs[at] for at in range(rank - 1, -1, -1)), bar, 1)[::-1]
            below = _term((glyphs[at] for at in range(rank, len(glyphs))), bar, -1)
            start, end = rank - len(above), rank + len(below)
            beside = [each for each in glyphs[start - 1 : start] + glyphs[end : end + 1] if _faces(each, bar)]
            if above and below and beside and _fits(bar, above, below):
                first = glyphs[start]
                first.text, first.before = f"{_written(above)}/{_written(below)}", " "
                first.box = beside[0].box._replace(left=bar.left, right=bar.right)
                if end < len(glyphs) and beside[-1] is glyphs[end]:
                    glyphs[end].before = " " * (glyphs[end].text not in ".,)")
                absorbed.update(range(start + 1, end))
                break
    return [glyph for rank, glyph in enumerate(glyphs) if rank not in absorbed] if absorbed else glyphs


def _term(glyphs: Iterable[Glyph], bar: Box, side: int) -> list[Glyph]:
    def belongs(glyph: Glyph) -> bool:
        box = glyph.box
        return bar.left <= box.x <= bar.right and 0 < side * (box.y - bar.y) < REACH * box.height

    return list(takewhile(belongs, glyphs))


def _faces(glyph: Glyph, bar: Box) -> bool:
    box = glyph.box
    return abs(box.y - bar.y) < 0.25 * box.height and -REACH * box.height < box.shared_width(bar) < 1


def _fits(bar: Box, *terms: list[Glyph]) -> bool:
    boxes = [union(glyph.box for glyph in term) for term in terms]
    slack = SLACK * max(box.height for box in boxes)
    is_centred = all(abs(box.x - bar.x) < slack / 2 for box in boxes)
    return is_centred and bar.width - max(box.width for box in boxes) < 2 * slack


def _written(term: list[Glyph]) -> str:
    return grouped(" ".join("".join(glyph.before + glyph.text for glyph in term).split()))
