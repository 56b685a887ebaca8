"""Reads what a glyph's place or font adds to it: an accent drawn apart, a note call, a symbol."""

import unicodedata
from collections.abc import Callable
from ctypes import create_string_buffer
from itertools import pairwise

import pypdfium2 as pdfium
from pypdfium2 import raw

from conclave_analyst.extraction.pdf.glyphs import Glyph
from conclave_analyst.extraction.typography import in_font, lowered, raised

SMALLER = 0.9
LONGEST_CALL = 8
RAISED, LOWERED = 0.15, 0.05
"""As shares of the height of the font beside it."""

_ENDS_A_LABEL = frozenset(":_…")
_ACCENTS = dict(
    zip("´`ˆ^¨˜~¸˚ˇ", "\u0301\u0300\u0302\u0302\u0308\u0303\u0303\u0327\u030a\u030c", strict=True)
)


def name_symbols(layer: pdfium.PdfTextPage, glyphs: list[Glyph]) -> None:
    """A symbol comes as a private-use character, or as a letter that stands alone."""
    font = create_string_buffer(128)
    for glyph, following in zip(glyphs, [*glyphs[1:], None], strict=False):
        is_alone = (glyph.before or glyph is glyphs[0]) and (following is None or following.before)
        if is_alone or glyph.text in "þý¨£³" or "\uf000" <= glyph.text <= "\uf0ff":
            font.value = b""
            raw.FPDFText_GetFontInfo(layer, glyph.index, font, len(font), None)
            name = font.value.decode("latin-1").replace("-", "")
            # LibreOffice draws Wingdings with this font too, but only Greek is part of a word, as in `μg`.
            if "OpenSymbol" in name and "\uf041" <= glyph.text <= "\uf07a" and not is_alone:
                name = "Symbol"
            # PDFium has already named the letters of the Symbol font.
            if glyph.text >= "\uf000" or "symbol" not in name.lower():
                glyph.text = in_font(glyph.text, name)


def join_accents(glyphs: list[Glyph]) -> list[Glyph]:
    """TeX and old drivers draw an accent over its letter, before or after it."""
    joined = set()
    for rank, accent in enumerate(glyphs):
        if accent.text not in _ACCENTS:
            continue
        near = glyphs[max(0, rank - 1) : rank + 3]
        if letter := next((each for each in near if _bears(each, accent)), None):
            letter.text = unicodedata.normalize("NFC", letter.text.replace("ı", "i") + _ACCENTS[accent.text])
            joined.add(accent.index)
            if letter.index > accent.index:
                letter.before = accent.before
            elif len(near) > 2 and near[2].box.left - letter.box.right < 0.12 * letter.box.height:
                near[2].before = near[2].before.strip(" ")
    return [glyph for glyph in glyphs if glyph.index not in joined]


def _bears(letter: Glyph, accent: Glyph) -> bool:
    is_letter = letter.text.isalpha() and letter.text not in _ACCENTS
    return (
        is_letter
        and letter.box.left < accent.box.x < letter.box.right
        and letter.box.shared_height(accent.box) > 0
    )


def shift_figures(glyphs: list[Glyph], baseline: Callable[[Glyph], float]) -> None:
    """Figures in a smaller font, above or below the line, become superscripts or subscripts."""
    for rank, (before, glyph) in enumerate(pairwise(glyphs), 1):
        if abs(glyph.box.bottom - before.box.bottom) < LOWERED * before.box.height or not _adjoins(
            before, glyph
        ):
            continue
        level = baseline(glyph)
        if before.text in _ENDS_A_LABEL or not (shift := _shift(before, glyph, level - baseline(before))):
            continue
        run = [glyph]
        for following in glyphs[rank + 1 : rank + 1 + LONGEST_CALL]:
            if not _adjoins(run[-1], following) or abs(baseline(following) - level) > 0.5:
                break
            run.append(following)
        shifted = shift("".join(each.text for each in run))
        if len(shifted) == len(run) <= LONGEST_CALL:
            for each, character in zip(run, shifted, strict=True):
                each.text = character


def _adjoins(before: Glyph, glyph: Glyph) -> bool:
    return -0.5 * before.box.height < glyph.box.left - before.box.right < 0.6 * before.box.height


def _shift(before: Glyph, glyph: Glyph, rise: float) -> Callable[[str], str] | None:
    """A figure of the same size is a note call only when it touches the word."""
    height = before.box.height
    is_smaller = glyph.box.height < SMALLER * height
    touches = glyph.box.left - before.box.right < 0.1 * height and glyph.box.height < 1.05 * height
    if RAISED * height < rise < 0.8 * height and (is_smaller or touches):
        return raised
    return lowered if -0.4 * height < rise < -LOWERED * height and is_smaller else None
