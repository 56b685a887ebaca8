"""Puts back in their rows the amounts of a table that the file draws column by column."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from conclave_analyst.extraction.pdf.boxes import Box, union
from conclave_analyst.extraction.pdf.glyphs import AMOUNT, Glyph

LABEL_WORDS = 5
"""Lines that are longer on the whole are a column of prose, which figures beside it must not enter."""


def with_rows_joined(lines: list[list[Glyph]], rules: Sequence[Box]) -> list[list[Glyph]]:
    """Where the text goes back up the page, short lines of figures join the labels on their left."""
    rows: list[list[Glyph]] = []
    rank = 0
    while rank < len(lines):
        goes_up = rank and lines[rank][0].box.y > lines[rank - 1][0].box.top
        column = _column(lines, rank, rows) if goes_up else []
        if column and _share_a_ruled_cell([cell[0].box for _, cell in column], rules):
            column = []
        for row, cell in column:
            cell[0].before = " "
            row += cell
        rows += [] if column else [list(lines[rank])]
        rank += len(column) or 1
    return rows


def _column(
    lines: list[list[Glyph]], start: int, rows: list[list[Glyph]]
) -> list[tuple[list[Glyph], list[Glyph]]]:
    """Each line from `start` with the row that it continues, or nothing if they are no column of amounts."""
    pairs: list[tuple[list[Glyph], list[Glyph]]] = []
    for cell in lines[start:]:
        box = union(glyph.box for glyph in cell)
        if pairs and box.y >= pairs[-1][1][0].box.y:
            break
        ends = (row for row in reversed(rows) if row[-1].box.is_level_with(box))
        if (row := next(ends, None)) is None or row[-1].box.right > box.left:
            break
        pairs.append((row, cell))
    amounts = sum(bool(AMOUNT.fullmatch("".join(glyph.text for glyph in cell))) for _, cell in pairs)
    if len(pairs) < 2 or 2 * amounts < len(pairs):
        return []
    return pairs if median(_label_words(row) for row, _ in pairs) <= LABEL_WORDS else []


def _share_a_ruled_cell(starts: list[Box], rules: Sequence[Box]) -> bool:
    """The lines of one cell go back up the page too, and the grid gathers them by itself."""
    floors = [rule.y for rule in rules if rule.left < starts[0].x < rule.right]
    has_walls = any(rule.bottom < starts[0].y < rule.top for rule in rules)
    return has_walls and not all(any(low.y < y < high.y for y in floors) for high, low in pairwise(starts))


def _label_words(row: list[Glyph]) -> int:
    return sum(word[0].isalpha() for word in "".join(glyph.before + glyph.text for glyph in row).split())
