"""Where the characters of a PDF page are drawn."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

from conclave_analyst.extraction import ocr
from conclave_analyst.extraction.pdf import scan

_OCR_LINE = "4"


class Box(NamedTuple):
    """A rectangle in the page's own coordinates, and the quarter turns of the text inside it."""

    left: float
    bottom: float
    right: float
    top: float
    turns: int = 0

    def union(self, other: "Box") -> "Box":
        lower = map(min, self[:2], other[:2])
        upper = map(max, self[2:4], other[2:4])
        return Box._make((*lower, *upper, self.turns))

    def corners(self) -> list[float]:
        """Upper left, upper right, lower left and lower right, as the text reads."""
        left, bottom, right, top, turns = self
        ring = [(left, top), (right, top), (right, bottom), (left, bottom)]
        return [value for corner in (0, 1, 3, 2) for value in ring[(corner + turns) % 4]]


class Layout(NamedTuple):
    text: str
    boxes: list[Box | None]
    """One for each character of the text; None for a blank."""

    def lines(self, start: int, end: int) -> list[Box]:
        lines: list[Box] = []
        for box in filter(None, self.boxes[start:end]):
            if lines and _continues(lines[-1], box):
                lines[-1] = lines[-1].union(box)
            else:
                lines.append(box)
        return lines


def drawn_text(page: pypdfium2.PdfPage) -> Layout:
    layer = page.get_textpage()
    codes = (pdfium.FPDFText_GetUnicode(layer, index) for index in range(layer.count_chars()))
    text = "".join(chr(code) if code <= 0x10FFFF else " " for code in codes)
    return Layout(text, [None if c.isspace() else _box_of(layer, index) for index, c in enumerate(text)])


def recognised_text(page: pypdfium2.PdfPage) -> Layout:
    """The words of a scanned page. Each letter has its whole word's box, as tall as the line."""
    bitmap, dpi = scan(page)
    table = ocr.recognise(bitmap.to_pil().tobytes(), bitmap.width, bitmap.height, dpi, word_boxes=True)
    to_page, turns = bitmap.get_posconv(page).to_page, -page.get_rotation() // 90 % 4
    words: list[str] = []
    boxes: list[Box | None] = []
    line_top = line_height = 0
    for row in (table or "").splitlines()[1:]:
        level, *_, left, top, width, height, _, word = row.split("\t")
        if level == _OCR_LINE:
            line_top, line_height = int(top), int(height)
        elif word.strip():
            corners = to_page(int(left), line_top), to_page(int(left) + int(width), line_top + line_height)
            (x0, x1), (y0, y1) = map(sorted, zip(*corners, strict=True))
            words.append(word)
            boxes += [*[Box(x0, y0, x1, y1, turns)] * len(word), None]
    return Layout(" ".join(words), boxes)


def _box_of(layer: pypdfium2.PdfTextPage, index: int) -> Box:
    turns = round(pdfium.FPDFText_GetCharAngle(layer, index) / (math.pi / 2)) % 4
    return Box._make((*layer.get_charbox(index, loose=True), turns))


def _continues(line: Box, box: Box) -> bool:
    """Whether the box is level with the line and near it. A wide gap parts two columns or two cells."""
    across, along = (0, 1) if line.turns % 2 else (1, 0)
    height = min(line[across + 2] - line[across], box[across + 2] - box[across])
    return (
        line.turns == box.turns
        and _overlap(line, box, across) > height / 2
        and -_overlap(line, box, along) < 2 * height
    )


def _overlap(one: Sequence[float], other: Sequence[float], axis: int) -> float:
    return min(one[axis + 2], other[axis + 2]) - max(one[axis], other[axis])
