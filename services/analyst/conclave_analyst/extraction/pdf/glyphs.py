"""The characters of a PDF page with their places, turned so that most of them read from left to right."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from ctypes import c_double
from dataclasses import dataclass
from itertools import pairwise

import pypdfium2 as pdfium
from pypdfium2 import raw

from conclave_analyst.extraction.hyphens import LINE_END_HYPHEN
from conclave_analyst.extraction.pdf.boxes import Box

_GLYPH = re.compile(r"([ \t\r\n]*)([^ \t\r\n])")
_LINE = re.compile(f"[^\r\n{LINE_END_HYPHEN}]+")
_NEEDS_ITS_PLACE = re.compile("[´`ˆ^¨˜¸˚þý\ue000-\uf8ff]|   ")
AMOUNT = re.compile(r"\W*\d[\W\d]*(EUR|[kM]€)?")
SPARSE_LETTER_WIDTH = 0.62
"""As a share of the line's height. Prose stays well below; a line with a gap in it does not."""


@dataclass(slots=True)
class Glyph:
    text: str
    """Empty once it is known to be struck, unseen or part of another."""
    box: Box
    """As tall as the font."""
    index: int
    """PDFium's, or -1 for what is not in the page's text."""
    before: str
    """The blank before it: none, a space, or a line break."""


def characters(layer: pdfium.PdfTextPage) -> str:
    """One for each of PDFium's indexes."""
    text, count = str(layer.get_text_range()), layer.count_chars()
    if len(text) == count:
        return text
    codes = (raw.FPDFText_GetUnicode(layer, index) for index in range(count))
    return "".join(LINE_END_HYPHEN if code == 2 else chr(code) if code <= 0x10FFFF else " " for code in codes)


def turns_of(layer: pdfium.PdfTextPage, index: int) -> int:
    """How many quarter turns to the left set the character upright."""
    return int(round(raw.FPDFText_GetCharAngle(layer, index) / (math.pi / 2)) % 4)


def baseline_of(layer: pdfium.PdfTextPage, index: int, turns: int) -> float:
    raw.FPDFText_GetCharOrigin(layer, index, x := c_double(), y := c_double())
    return Box(x.value, y.value, x.value, y.value).turned(turns).bottom


def usual_turns(layer: pdfium.PdfTextPage, text: str) -> int:
    sample = (index for index in range(0, len(text), len(text) // 15 + 1) if not text[index].isspace())
    return max(turns := Counter(turns_of(layer, index) for index in sample), key=turns.__getitem__, default=0)


def glyphs_of(layer: pdfium.PdfTextPage, text: str, turns: int) -> list[Glyph]:
    glyphs, place, handle = [], raw.FS_RECTF(), layer.raw
    for found in _GLYPH.finditer(text):
        blank, character = found.groups()
        raw.FPDFText_GetLooseCharBox(handle, index := found.start(2), place)
        box = Box(place.left, place.bottom, place.right, place.top)
        before = blank and ("\n" if "\n" in blank else " ")
        glyphs.append(Glyph(character, box.turned(turns) if turns else box, index, before))
    return glyphs


def is_plain_prose(page: pdfium.PdfPage, layer: pdfium.PdfTextPage, text: str) -> bool:
    """Whether PDFium's text can be taken as it is, which costs a tenth of placing every character.

    It can when its lines are those of the page, with nothing raised, spread out or outside the sheet.
    """
    if _NEEDS_ITS_PLACE.search(text):
        return False
    lines, drawn = [line for line in _LINE.findall(text) if line.strip()], list(_drawn_lines(layer))
    sheet = Box(*page.get_bbox())
    if len(lines) != len(drawn) or _has_column_of_amounts(lines, drawn):
        return False
    return all(_is_even(line, runs) and sheet.holds(runs[0]) for line, runs in zip(lines, drawn, strict=True))


def _has_column_of_amounts(lines: list[str], drawn: list[list[Box]]) -> bool:
    """Whether the text goes back up the page to figures. One alone may be the page's number."""
    amounts = {rank for rank, line in enumerate(lines) if AMOUNT.fullmatch(line)}
    returns = (rank for rank in range(1, len(drawn)) if drawn[rank][0].y > drawn[rank - 1][0].top)
    return len(amounts) > 1 and any(rank in amounts or rank + 1 in amounts for rank in returns)


def _is_even(line: str, runs: list[Box]) -> bool:
    height = max(run.height for run in runs)
    is_dense = runs[-1].right - runs[0].left < SPARSE_LETTER_WIDTH * height * max(len(line), 12)
    return is_dense and all(
        -height < run.left - before.right < height and abs(run.bottom - before.bottom) < 0.3 * height
        for before, run in pairwise(runs)
    )


def _drawn_lines(layer: pdfium.PdfTextPage) -> Iterator[list[Box]]:
    """PDFium has a rectangle for each run of text that one operator drew."""
    runs: list[Box] = []
    for index in range(layer.count_rects()):
        run = Box(*layer.get_rect(index))
        if runs and run.shared_height(runs[-1]) <= 0:
            yield runs
            runs = []
        runs.append(run)
    yield from [runs] * bool(runs)
