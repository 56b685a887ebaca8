"""Where the characters of a PDF page are drawn."""

from collections.abc import Sequence
from typing import NamedTuple

from conclave_analyst.extraction import ocr
from conclave_analyst.extraction.pages import Scan
from conclave_analyst.extraction.pdf.rendering import Rendering
from conclave_analyst.extraction.pdf.sheet import Sheet

PLACING_PIXELS = 1_000_000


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


def drawn_text(sheet: Sheet) -> Layout:
    """The page's characters as extraction read them. A form's value has its field's box throughout."""
    glyphs = [glyph for line in sheet.lines for piece in line for glyph in piece.glyphs]
    boxes: list[Box | None] = []
    for glyph in glyphs:
        boxes += [Box(*glyph.box.turned(-sheet.turns), sheet.turns_of(glyph))] * len(glyph.text)
    return Layout("".join(glyph.text for glyph in glyphs), boxes)


def recognised_text(sheet: Sheet, scan: Scan | None) -> Layout:
    """The words of a scanned page. Each letter has its whole word's box, as tall as the line.

    Without the `scan` that extraction stored, OCR runs again.
    """
    rendering = Rendering(sheet.page, PLACING_PIXELS if scan else ocr.MAX_PIXELS)
    scan = scan or ocr.recognise(rendering.image, rendering.dpi).scan
    turns = (scan.turns - sheet.page.get_rotation() // 90) % 4
    boxes: list[Box | None] = []
    for word in scan.words:
        boxes += [*[Box(*rendering.box(word, scan.turns), turns)] * len(word.text), None]
    return Layout(" ".join(word.text for word in scan.words), boxes)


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
