"""A Word table as a grid, with each cell in the column where it is drawn."""

from collections.abc import Callable, Iterator

from conclave_analyst.extraction.archive import Element, integer, name_of
from conclave_analyst.extraction.marks import flat
from conclave_analyst.extraction.office.package import attribute, is_on, setting
from conclave_analyst.extraction.tables import Grid, cell_text, merge

MAX_WORD_COLUMNS = 63


def rows_of(table: Element) -> list[Element]:
    return [
        row
        for row in _children(table, "tr")
        if row.find("{*}trPr/{*}del") is None and not is_on(row.find("{*}trPr/{*}hidden"))
    ]


def declared_headings(rows: list[Element]) -> int:
    flags = (is_on(row.find("{*}trPr/{*}tblHeader")) for row in rows)
    return next((rank for rank, is_heading in enumerate(flags) if not is_heading), 0)


def grid_of(rows: list[Element], read: Callable[[Element], str]) -> Grid:
    grid: Grid = []
    spans: dict[tuple[int, int], list[int]] = {}  # The rows and columns that each cell covers.
    last_in_column: dict[int, tuple[int, int]] = {}
    for rank, row in enumerate(rows):
        grid.append(cells := [""] * _columns(setting(row, "trPr", "gridBefore"), 0))
        before = None
        for cell in _children(row, "tc"):
            place, width = (rank, len(cells)), _columns(setting(cell, "tcPr", "gridSpan"), 1) or 1
            cells += [text := cell_text(read(cell)), *[""] * (width - 1)]
            above = last_in_column.get(place[1])
            if above and _continues(cell, "vMerge") and not flat(text):
                spans[above][0] = rank - above[0] + 1
            elif before and _continues(cell, "hMerge") and not flat(text):
                spans[before][1] += width
            else:
                spans[place], last_in_column[place[1]], before = [1, width], place, place
    for (top, left), (height, width) in spans.items():
        if height * width > 1:
            merge(grid, top, left, height, width)
    return grid


def _continues(cell: Element, direction: str) -> bool:
    merged = cell.find(f"{{*}}tcPr/{{*}}{direction}")
    return merged is not None and attribute(merged) != "restart"


def _columns(count: str | None, usual: int) -> int:
    return max(0, min(integer(count, usual), MAX_WORD_COLUMNS))


def _children(parent: Element, name: str) -> Iterator[Element]:
    """Also those wrapped in a content control or a tracked insertion."""
    for child in parent:
        yield from [child] if name_of(child) == name else _children(child, name)
