"""Writes a page's lines as text, with a tab for each column of a table, be the cell empty or not."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from conclave_analyst.extraction.hyphens import LINE_END_HYPHEN, rejoin
from conclave_analyst.extraction.pages import clean
from conclave_analyst.extraction.pdf.boxes import Box
from conclave_analyst.extraction.pdf.grids import Ruling, grid_of
from conclave_analyst.extraction.pdf.lines import Line
from conclave_analyst.extraction.pdf.prose import with_prose_joined
from conclave_analyst.extraction.tables import Grid

LINES_BETWEEN_ROWS = 2
"""A table without rules goes on past this many lines of one piece, such as a label's second line."""

Block = tuple[Ruling | None, Grid]


def blocks_of(lines: Sequence[Line], rulings: Sequence[Ruling]) -> list[Block]:
    """The rows of each ruled table, and of what lies between them."""
    placed = [
        (next((ruling for ruling in rulings if ruling.box.holds(piece.box)), None), rank, piece)
        for rank, line in enumerate(lines)
        for piece in line
    ]
    blocks: list[Block] = []
    for ruling, group in groupby(placed, key=lambda each: each[0]):
        found = [[piece for _, _, piece in line] for _, line in groupby(group, key=lambda each: each[1])]
        grid = (
            grid_of(ruling, [piece for line in found for piece in line])
            if ruling
            else list(_aligned(with_prose_joined(found)))
        )
        blocks.append((ruling, grid))
    return blocks


def text_of(blocks: Sequence[Block]) -> str:
    text = "\n".join("\t".join(row).rstrip("\t") for _, grid in blocks for row in grid)
    return clean(rejoin(text.replace(f"{LINE_END_HYPHEN}\n", LINE_END_HYPHEN)))


def _aligned(lines: list[Line]) -> Iterator[list[str]]:
    start = 0
    while start < len(lines):
        end = start + 1
        while len(lines[start]) > 1 and any(
            len(line) > 1 for line in lines[end : end + LINES_BETWEEN_ROWS + 1]
        ):
            end += 1
        columns = _columns(lines[start:end])
        yield from (_row(line, columns) for line in lines[start:end])
        start = end


def _columns(lines: list[Line]) -> list[Box]:
    """Those of the fullest line, and one more if others start to the left of it."""
    columns = [piece.box for piece in max(lines, key=len)]
    firsts = (line[0].box for line in lines if len(line) > 1)
    return [*[box for box in firsts if box.right < columns[0].left][:1], *columns]


def _row(line: Line, columns: list[Box]) -> list[str]:
    cells: list[str] = []
    for rank, piece in enumerate(line):
        shared = [column.shared_width(piece.box) for column in columns]
        under = [at for at, width in enumerate(shared) if width > 0]
        if under:
            column = max(under, key=shared.__getitem__) if len(line) > 1 else under[0]
        else:  # An amount set to the right of its column lies after its heading, which is set to the left.
            column = sum(each.left < piece.box.left for each in columns) - 1
        column = min(column, len(columns) - len(line) + rank)
        cells += [""] * (column - len(cells)) + [piece.text]
    return cells
