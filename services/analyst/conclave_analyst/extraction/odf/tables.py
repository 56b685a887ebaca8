"""An OpenDocument table or sheet as a grid."""

from collections.abc import Callable

from conclave_analyst.extraction.archive import Element, attributes, integer, name_of
from conclave_analyst.extraction.marks import RENDERED
from conclave_analyst.extraction.tables import MAX_COLUMNS, Grid, cell_text, merge

MAX_REPEATED_ROWS = 2**20
MAX_EMPTY_ROWS = 1_000
"""A sheet declares every empty row down to the last."""

ReadCell = Callable[[Element, str | None], str]
"""Given the cell and the name of its style."""


class GridBuilder:
    """Is given a table's columns and rows, in order."""

    def __init__(self, read: ReadCell) -> None:
        self._read = read
        self._rows: Grid = []
        self._columns: list[dict[str, str]] = []
        self._hidden_rows: set[int] = set()
        self._spans: list[tuple[int, int, int, int]] = []
        self._opens_page = False

    def add(self, element: Element) -> None:
        own = attributes(element)
        match name_of(element):
            case "table-column":
                self._columns += [own] * _count(
                    own, "number-columns-repeated", MAX_COLUMNS - len(self._columns)
                )
            case "soft-page-break":
                self._opens_page = True
            case "table-row":
                cells = self._cells(element)
                if self._opens_page:
                    cells, self._opens_page = (
                        [RENDERED + "".join(cells[:1]).lstrip(RENDERED), *cells[1:]],
                        False,
                    )
                count = _count(own, "number-rows-repeated", MAX_REPEATED_ROWS if cells else MAX_EMPTY_ROWS)
                if _is_hidden(own):
                    self._hidden_rows.update(range(len(self._rows), len(self._rows) + count))
                self._rows += [cells.copy() for _ in range(count)]
            case (
                "table-header-rows"
                | "table-rows"
                | "table-row-group"
                | "table-columns"
                | "table-header-columns"
            ):
                for child in element:
                    self.add(child)

    def grid(self) -> Grid:
        for span in self._spans:
            merge(self._rows, *span)
        hidden = {rank for rank, column in enumerate(self._columns) if _is_hidden(column)}
        return [
            [cell for column, cell in enumerate(row) if column not in hidden]
            for rank, row in enumerate(self._rows)
            if rank not in self._hidden_rows
        ]

    def _cells(self, row: Element) -> list[str]:
        cells: list[str] = []
        column = 0
        for cell in row:
            own = attributes(cell)
            count = _count(own, "number-columns-repeated", MAX_COLUMNS - column)
            usual = (
                self._columns[column].get("default-cell-style-name") if column < len(self._columns) else None
            )
            is_shown = len(cell) and name_of(cell) == "table-cell"
            if is_shown and (text := cell_text(self._read(cell, own.get("style-name", usual)))):
                cells += [""] * (column - len(cells)) + [text] * count
                span = [integer(own.get(f"number-{unit}-spanned"), 1) for unit in ("rows", "columns")]
                if span != [1, 1]:
                    self._spans.append((len(self._rows), column, span[0], span[1]))
            column += count
        return cells


def _count(own: dict[str, str], name: str, most: int) -> int:
    return max(0, min(integer(own.get(name), 1), most))


def _is_hidden(own: dict[str, str]) -> bool:
    return own.get("visibility", "visible") != "visible"
