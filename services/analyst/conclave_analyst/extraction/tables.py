"""Tables of every format as lines of cells between tabs."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from conclave_analyst.extraction.marks import (
    FRESH,
    HEADINGS,
    HEADINGS_END,
    MARKED_NOTE,
    RENDERED,
    TABLE_END,
    TABLE_MARK,
    flat,
)
from conclave_shared.values import shorten

MAX_COLUMNS = 16_384
MAX_REPEATED_CHARACTERS = 300
ROWS_SEARCHED_FOR_HEADINGS = 20

Grid = list[list[str]]

_FIGURE = re.compile(r"[\W\d]*\d[\W\d]*")
_PERIOD = re.compile(r"(\d\d?/)?(19|20)\d\d([-/]\d{2,4})?")
_BETWEEN_FIGURES = re.compile(r"(?<=\d)\n(?=\d)")


def cell_text(marked: str) -> str:
    """On one line. The cells of an inner table, and figures on two lines, stay apart."""
    lines = [line.strip() for line in TABLE_MARK.sub("", marked).split("\n") if line.strip()]
    text = (" ; " if "\t" in marked.strip() else "\n").join(lines).replace("\t", " | ")
    return " ".join(_BETWEEN_FIGURES.sub(" ; ", text).split())


def repeated(text: str, arrow: str = "↑") -> str:
    """A merged cell in a further row or column. The arrow keeps an amount from being counted twice."""
    text = shorten(flat(MARKED_NOTE.sub("", text)), MAX_REPEATED_CHARACTERS)
    return f"{text} {arrow}" if _is_amount(text) else text


def merge(grid: Grid, top: int, left: int, rows: int, columns: int) -> None:
    """Repeats a cell over those that it covers. A title or a row's label is not repeated sideways."""
    text = grid[top][left] if top < len(grid) and left < len(grid[top]) else ""
    width = min(columns, MAX_COLUMNS) if left else 1
    for rank, row in enumerate(grid[top : top + rows] if text else ()):
        row += [""] * (left + width - len(row))
        first = left + (rank == 0)
        row[first : left + width] = [repeated(text, "↑" if rank else "←")] * (left + width - first)


def heading_rows(grid: Sequence[Sequence[str]]) -> range:
    """Those that seem to name the columns: the first full row, if it has no amount, and a second tier."""
    first_rows = [[cell.strip() for cell in row if cell.strip()] for row in grid[:ROWS_SEARCHED_FOR_HEADINGS]]
    width = max(map(len, first_rows), default=0)
    for rank, cells in enumerate(first_rows):
        if len(set(cells)) > 1 and len(cells) >= min(width - 1, 0.7 * width):
            if any(map(_is_amount, cells)):
                break
            below = first_rows[rank + 1 : rank + 2]
            two_tiers = len(set(cells)) < len(cells) and below and not any(map(_is_amount, below[0]))
            return range(rank, rank + 1 + bool(two_tiers))
    return range(0)


def table_text(grid: Grid, declared_headings: int = 0) -> str:
    """Two columns are often labels and their values, so only a wider table has its headings guessed."""
    is_wide = any(len(row) > 2 for row in grid)
    headings = range(declared_headings) or (heading_rows(grid) if is_wide else range(0))
    return with_headings([_row(row) for row in grid], headings) + "\n" if grid else ""


def sheet_text(name: str, grid: Grid) -> str:
    """A spreadsheet's sheet, under its name, without its empty rows."""
    rows = [row for row in grid if any(row)]
    return f"{name}\n" + with_headings(["\t".join(row).rstrip("\t") for row in rows], heading_rows(rows))


def with_headings(lines: list[str], headings: range) -> str:
    """The lines, marked so that later pages repeat those of the headings."""
    if not headings or headings.stop >= len(lines):
        return "\n".join(lines)
    names = "\n".join(lines[headings.start : headings.stop])
    turn, names = (RENDERED, names[1:]) if names.startswith(RENDERED) else ("", names)
    marked = f"{turn}{HEADINGS}{names}{HEADINGS_END}"
    return "\n".join([*lines[: headings.start], marked, *lines[headings.stop :]]) + TABLE_END


def _is_amount(text: str) -> bool:
    return bool(_FIGURE.fullmatch(text)) and not _PERIOD.fullmatch(text)


def _row(cells: list[str]) -> str:
    """Word marks one page turn in every cell that it crosses."""
    opens_page = bool(cells) and cells[0].lstrip(FRESH).startswith(RENDERED)
    if opens_page:
        cells = [cell.lstrip(FRESH).removeprefix(RENDERED) for cell in cells]
    lines = zip_longest(*(cell.split(RENDERED) for cell in cells), fillvalue="")
    return RENDERED * opens_page + f"\n{RENDERED}".join("\t".join(line) for line in lines)
