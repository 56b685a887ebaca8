"""CSV that a French spreadsheet opens by double click, and in which text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, date, datetime
from decimal import Decimal

from conclave_shared.values import Language

MEDIA_TYPE = "text/csv; charset=utf-8"

Cell = str | int | float | Decimal | date | None

# Without it, Excel reads the file in the system's legacy code page.
_BYTE_ORDER_MARK = "\ufeff"
# Spreadsheets skip leading blanks before looking for a formula, and some accept the full-width signs.
_FORMULA = re.compile(r"[\t\r\n]|[\s\ufeff]*[-=+@＝＋－＠]")
# A reader that splits on commas or tabs ignores the quotes of every cell but the first.
_INNER_FORMULA = re.compile(r"(?<=[,\t\r\n])(?=[=@]|[-+]\w*[(|])")


def headings_of(columns: Mapping[str, str], language: Language) -> list[str]:
    """`columns` gives the French heading of each field. In English, a heading is the field's name."""
    return list(columns.values() if language == "fr" else columns)


def csv_header(columns: Sequence[str]) -> str:
    """The start of a file. Follow it with one `csv_row` for each record."""
    return _BYTE_ORDER_MARK + csv_row(columns)


def csv_row(cells: Iterable[Cell]) -> str:
    """Semicolons between cells, decimal commas, times in UTC, and an empty cell for an unknown."""
    line = io.StringIO()
    csv.writer(line, delimiter=";").writerow(map(_written, cells))
    return line.getvalue()


def csv_lines(columns: Sequence[str], rows: Iterable[Iterable[Cell]]) -> Iterator[str]:
    yield csv_header(columns)
    yield from map(csv_row, rows)


def _written(cell: Cell) -> str:
    match cell:
        case None:
            return ""
        case str():
            return _inert(cell)
        case datetime():
            return f"{cell.astimezone(UTC):%Y-%m-%d %H:%M:%S}"
        case float() | Decimal():
            return f"{Decimal(str(cell)):f}".replace(".", ",")
        case _:
            return str(cell)


def _inert(text: str) -> str:
    return ("'" if _FORMULA.match(text) else "") + _INNER_FORMULA.sub("'", text)
