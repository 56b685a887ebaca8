"""Estimates where pages turn in a DOCX that Word never laid out."""

from collections.abc import Iterable
from math import ceil

from conclave_analyst.extraction.archive import Element, integer
from conclave_analyst.extraction.marks import ANY_BREAK
from conclave_analyst.extraction.office.docx_styles import Styles
from conclave_analyst.extraction.office.drawings import UNITS_PER_POINT
from conclave_analyst.extraction.office.package import attribute

OVERFLOW = "\x07"
"""Marks a line that would not fit on its page."""

TWIPS_PER_POINT = 20
LETTER_WIDTH, LINE_HEIGHT = 0.46, 1.17
"""As shares of the font's size."""


class Ruler:
    def __init__(self, styles: Styles, section: Element | None) -> None:
        size, margins = (
            None if section is None else section.find(f"{{*}}{tag}") for tag in ("pgSz", "pgMar")
        )
        left, right, top, bottom = (_points(margins, side, 70) for side in ("left", "right", "top", "bottom"))
        self._width = max(100, _points(size, "w", 595) - left - right)
        self._height = max(100, _points(size, "h", 842) - top - bottom)
        self._styles, self._used = styles, 0.0

    def paragraph(self, paragraph: Element, text: str) -> str:
        """OVERFLOW or nothing. Call once for each paragraph and row of the body, in order."""
        spacing = self._styles.of_paragraph(paragraph).get("spacing")
        size = self._font_size(paragraph)
        line = _points(spacing, "line", 12)
        if attribute(spacing, "lineRule") in (None, "auto"):
            line *= size * LINE_HEIGHT / 12
        drawn = (integer(extent.get("cy")) for extent in paragraph.iterfind(".//{*}inline/{*}extent"))
        height = max(
            _lines(text.split("\n"), size, self._width) * line, max(drawn, default=0) / UNITS_PER_POINT
        )
        return self._add(height + _points(spacing, "before", 0) + _points(spacing, "after", 0), text)

    def row(self, row: Element, cells: list[str]) -> str:
        size = self._font_size(row.find(".//{*}p"))
        lines = max((_lines([cell], size, self._width / len(cells)) for cell in cells), default=1)
        return self._add(lines * size * LINE_HEIGHT, "".join(cells))

    def turn_page(self) -> None:
        self._used = 0

    def _font_size(self, paragraph: Element | None) -> float:
        run = None if paragraph is None else paragraph.find("{*}r")
        return integer(attribute(self._styles.of_run(run, paragraph).get("sz")), 20) / 2

    def _add(self, height: float, text: str) -> str:
        overflows = self._used > 0 and self._used + height > self._height and bool(text.strip())
        self._used = height if overflows else self._used + height
        if ANY_BREAK.search(text):
            self._used = 0
            return ""
        return OVERFLOW * overflows


def _lines(texts: Iterable[str], font_size: float, width: float) -> int:
    return sum(max(1, ceil(len(text) * font_size * LETTER_WIDTH / width)) for text in texts)


def _points(element: Element | None, name: str, usual: int) -> float:
    return abs(integer(attribute(element, name), usual * TWIPS_PER_POINT)) / TWIPS_PER_POINT
