"""Tells the wide spaces of a justified line, or the one after a bullet, from the gaps between cells."""

from collections.abc import Sequence
from itertools import pairwise

from conclave_analyst.extraction.pdf.lines import WIDE_GAP, Line, Piece

NEIGHBOURS = 2
ALIGNED_POINTS = 1.5
WIDEST_SPACE, EVEN, INDENT = 5, 0.4, 4
"""In heights of the font."""

_BULLETS = frozenset("•◦▪■●○-–—→")


def with_prose_joined(lines: Sequence[Line]) -> list[Line]:
    joined = []
    for rank, line in enumerate(lines):
        around = [*lines[max(0, rank - NEIGHBOURS) : rank], *lines[rank + 1 : rank + 1 + NEIGHBOURS]]
        words = line[1:] if line[0].text in _BULLETS and len(line) > 1 else line
        is_prose = len(line) > 1 and (len(words) == 1 or _is_justified(words, around))
        joined.append([_as_one(line)] if is_prose else line)
    return joined


def _is_justified(line: Line, around: Sequence[Line]) -> bool:
    """It ends where a line near it does, its spaces are even, and they make no column with that line's."""
    height = max(piece.box.height for piece in line)
    gaps = [piece.box.left - before.box.right for before, piece in pairwise(line)]
    is_even = max(gaps) - min(gaps) < EVEN * height and max(gaps) < WIDEST_SPACE * height
    parts_sentences = max(gaps) < WIDE_GAP * height and all(piece.text[-1] in ".?!" for piece in line[:-1])
    figures = sum(
        any(map(str.isdigit, piece.text)) and not any(map(str.isalpha, piece.text)) for piece in line
    )
    is_flush = any(
        abs(other[-1].box.right - line[-1].box.right) < ALIGNED_POINTS
        and abs(other[0].box.left - line[0].box.left) < INDENT * height
        for other in around
    )
    in_columns = any(all(_has_twin(piece, other[1:]) for piece in line[1:]) for other in around)
    return (is_even or parts_sentences) and is_flush and 2 * figures < len(line) and not in_columns


def _has_twin(piece: Piece, others: Line) -> bool:
    edges = ((piece.box.left - other.box.left, piece.box.x - other.box.x) for other in others)
    return any(abs(shift) < ALIGNED_POINTS for shifts in edges for shift in shifts)


def _as_one(line: Line) -> Piece:
    whole = Piece([glyph for piece in line for glyph in piece.glyphs])
    whole.text = " ".join(piece.text for piece in line)
    return whole
