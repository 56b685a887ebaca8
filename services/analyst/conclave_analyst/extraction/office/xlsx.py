"""XLSX files: a page for each visible sheet, with values as their cells show them."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import NamedTuple

from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.utils.cell import column_index_from_string, range_boundaries
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH
from openpyxl.utils.escape import unescape

from conclave_analyst.extraction.archive import Element, integer, name_of, refusing_damage
from conclave_analyst.extraction.links import linked
from conclave_analyst.extraction.marks import paged
from conclave_analyst.extraction.office.drawings import drawing_text
from conclave_analyst.extraction.office.package import Package
from conclave_analyst.extraction.office.xlsx_numbers import formatter
from conclave_analyst.extraction.pages import Opened, paginate
from conclave_analyst.extraction.pictures import UNREADABLE, Pictures
from conclave_analyst.extraction.tables import MAX_COLUMNS, Grid, cell_text, merge, sheet_text
from conclave_analyst.extraction.typography import lowered, raised

MAX_ROWS = 2**20

_ON = ("1", "true")
# The built-in currency formats show the currency of the computer that opens the file.
_BUILT_IN = {id: code.replace('"$"', "") for id, code in BUILTIN_FORMATS.items()}


class _Style(NamedTuple):
    show: Callable[[str], str]
    is_struck: bool = False


@refusing_damage("XLSX")
def read_xlsx(data: bytes) -> Opened:
    package, pictures = Package(data, "xl/workbook.xml"), Pictures()
    workbook = package.parse(package.main)
    reader = _Reader(package, workbook, pictures)
    listed = [each for each in workbook.iterfind("{*}sheets/*") if each.get("state", "visible") == "visible"]
    names = [each.get("name", "") for each in listed]
    sheets = [reader.sheet(each.get("name", ""), package.linked(package.main, each)) for each in listed]
    if all(sheet.strip() == name.strip() for sheet, name in zip(sheets, names, strict=True)):
        return Opened([])
    return paged(paginate(sheets, recorded=True, labels=names), pictures, [(1, name) for name in names])


class _Reader:
    def __init__(self, package: Package, workbook: Element, pictures: Pictures) -> None:
        self._package, self._pictures = package, pictures
        paths = package.links(package.main, "sharedStrings").values()
        self._strings = [_string(item) for path in paths for item in package.stream(path, "si")]
        from_1904 = any(each.get("date1904") in _ON for each in workbook.iterfind("{*}workbookPr"))
        self._formatter = cache(partial(formatter, epoch=MAC_EPOCH if from_1904 else WINDOWS_EPOCH))
        self._plain = _Style(self._formatter("General"))
        styles = (style for part in package.parts("styles") for style in self._cell_styles(part))
        self._styles = {str(rank): style for rank, style in enumerate(styles)}

    def sheet(self, name: str, path: str | None) -> str:
        if path is None:
            return f"{name}\n{UNREADABLE}"
        grid: Grid = []
        hidden_rows: set[int] = set()
        hidden_columns: set[int] = set()
        for element in self._package.stream(path, "col", "row", "mergeCell", "hyperlink"):
            is_hidden = element.get("hidden") in _ON
            if name_of(element) == "row":
                grid += [[] for _ in range(min(integer(element.get("r")), MAX_ROWS) - 1 - len(grid))]
                hidden_rows.update([len(grid)] * is_hidden)
                grid.append(self._row(element))
            elif name_of(element) == "mergeCell":
                left, top, right, bottom = (edge or 1 for edge in range_boundaries(element.get("ref", "")))
                merge(grid, top - 1, left - 1, bottom - top + 1, right - left + 1)
            elif name_of(element) == "hyperlink":
                left, top, *_ = (edge or 1 for edge in range_boundaries(element.get("ref", "")))
                if top <= len(grid) and left <= len(row := grid[top - 1]):
                    row[left - 1] = linked(row[left - 1], self._package.address(path, element))
            elif is_hidden:
                last = min(integer(element.get("max")), MAX_COLUMNS)
                hidden_columns.update(range(max(0, integer(element.get("min")) - 1), last))
        shown = [
            [cell for column, cell in enumerate(row) if column not in hidden_columns]
            for rank, row in enumerate(grid)
            if rank not in hidden_rows
        ]
        return f"{sheet_text(name, shown)}\n{''.join(self._drawings(path))}"

    def _row(self, row: Element) -> list[str]:
        cells: list[str] = []
        column = 0
        for cell in row.iterchildren("{*}c"):
            letters = cell.get("r", "").rstrip("0123456789")
            column = column_index_from_string(letters) if letters else column + 1
            if len(cell) and (text := self._cell(cell)):
                cells += [*[""] * (column - 1 - len(cells)), text]
        return cells

    def _cell(self, cell: Element) -> str:
        style, kind = self._styles.get(cell.get("s", "0"), self._plain), cell.get("t", "n")
        parts = {name_of(child): child for child in cell}
        stored = (parts["v"].text or "") if "v" in parts else ""
        if kind == "inlineStr" or (kind == "s" and stored):
            text, is_rich = self._strings[int(stored)] if kind == "s" else _string(parts.get("is", cell))
            return "" if style.is_struck and not is_rich else text
        if not stored:
            # A program wrote the formula, and no spreadsheet has computed it yet.
            is_uncomputed = "f" in parts and kind != "str"
            return f"={parts['f'].text or ''}{UNREADABLE}" if is_uncomputed else ""
        if style.is_struck:
            return ""
        return (
            style.show(stored)
            if kind == "n"
            else str(stored in _ON).upper()
            if kind == "b"
            else cell_text(stored)
        )

    def _cell_styles(self, styles: Element) -> Iterator[_Style]:
        own = styles.iterfind("{*}numFmts/*")
        codes = _BUILT_IN | {integer(each.get("numFmtId")): each.get("formatCode", "") for each in own}
        struck = {rank for rank, font in enumerate(styles.iterfind("{*}fonts/*")) if _is_struck(font)}
        for each in styles.iterfind("{*}cellXfs/*"):
            code = codes.get(integer(each.get("numFmtId"))) or "General"
            yield _Style(self._formatter(code), integer(each.get("fontId")) in struck)

    def _drawings(self, sheet: str) -> Iterator[str]:
        for path in self._package.links(sheet, "drawing").values():
            for element in self._package.parse(path).iter("{*}blip", "{*}chart", "{*}relIds", "{*}p"):
                if name_of(element) == "p":
                    yield "".join(text.text or "" for text in element.iter("{*}t")) + "\n"
                else:
                    yield drawing_text(self._package, path, element, self._pictures)


def _string(item: Element) -> tuple[str, bool]:
    """Its text, and whether its runs say for themselves what is struck."""
    runs = item.findall("{*}r")
    text = (item.findtext("{*}t") or "") + "".join(map(_run, runs))
    return cell_text(unescape(text)), any(run.find("{*}rPr") is not None for run in runs)


def _run(run: Element) -> str:
    text = "" if any(map(_is_struck, run.iterfind("{*}rPr"))) else run.findtext("{*}t") or ""
    shift = next((each.get("val") for each in run.iterfind("{*}rPr/{*}vertAlign")), None)
    return raised(text) if shift == "superscript" else lowered(text) if shift == "subscript" else text


def _is_struck(font: Element) -> bool:
    return any(strike.get("val", "1") in _ON for strike in font.iterfind("{*}strike"))
