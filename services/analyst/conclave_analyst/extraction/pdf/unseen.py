"""Takes out of a page's glyphs those that are struck out, and those that leave no mark on it."""

from collections.abc import Sequence
from ctypes import addressof
from itertools import groupby

import pypdfium2 as pdfium
from pypdfium2 import raw

from conclave_analyst.extraction.pdf.boxes import Box, union
from conclave_analyst.extraction.pdf.drawing import Handle
from conclave_analyst.extraction.pdf.glyphs import Glyph
from conclave_analyst.extraction.pdf.rendering import Rendering

TRIAL_PIXELS = 2_000_000
OVERHANG = 1.2
"""In heights of the font. A line that runs further past the words is a rule of a table or a chart."""


def drop_struck(layer: pdfium.PdfTextPage, glyphs: list[Glyph], strokes: Sequence[Box], turns: int) -> None:
    strokes = [stroke for stroke in strokes if stroke.width > max(2, stroke.height)]
    for _, group in groupby(glyphs, key=lambda glyph: round(glyph.box.y)) if strokes else ():
        line = list(group)
        box = line[0].box
        for stroke in strokes:
            if box.bottom + 0.25 * box.height < stroke.y < box.top - 0.25 * box.height:
                crossed = [
                    glyph
                    for glyph in glyphs
                    if stroke.left <= glyph.box.x <= stroke.right
                    and glyph.box.bottom < stroke.y < glyph.box.top
                    and glyph.box.is_level_with(box)
                ]
                if any(glyph.text for glyph in crossed) and _strikes(layer, stroke, crossed, turns):
                    for glyph in crossed:
                        glyph.text = ""


def _strikes(layer: pdfium.PdfTextPage, stroke: Box, crossed: list[Glyph], turns: int) -> bool:
    words = union(glyph.box for glyph in crossed)
    if stroke.width - words.width > 2 * OVERHANG * words.height:
        return False
    letters = [glyph for glyph in crossed if glyph.text.isalnum()] or crossed
    inks = [Box(*layer.get_charbox(glyph.index)).turned(turns) for glyph in letters]
    through = sum(ink.bottom + 0.15 * ink.height < stroke.y < ink.top - 0.1 * ink.height for ink in inks)
    return through > len(inks) / 2


def drop_invisible(
    page: pdfium.PdfPage,
    layer: pdfium.PdfTextPage,
    glyphs: list[Glyph],
    doubtful: Sequence[Handle],
    turns: int,
) -> None:
    """The page is drawn with and without the doubtful text: a glyph that changes no pixel is not seen."""
    sheet = Box(*page.get_bbox()).turned(turns)
    for glyph in glyphs:
        if not sheet.holds(glyph.box):
            glyph.text = ""
    if not doubtful:
        return
    from PIL import ImageChops

    whole = Rendering(page, TRIAL_PIXELS, annotations=False)
    for handle in doubtful:
        raw.FPDFPageObj_SetIsActive(handle, False)
    changes = ImageChops.difference(whole.image, Rendering(page, TRIAL_PIXELS, annotations=False).image)
    for handle in doubtful:
        raw.FPDFPageObj_SetIsActive(handle, True)
    changes, addresses = (
        changes.point(lambda level: level > 8),
        {addressof(each.contents) for each in doubtful},
    )
    for glyph in glyphs:
        owner = raw.FPDFText_GetTextObject(layer, glyph.index)
        if owner and addressof(owner.contents) in addresses:
            left, top, right, bottom = whole.pixels(glyph.box.turned(-turns))
            if changes.crop((left, top, right + 1, bottom + 1)).getbbox() is None:
                glyph.text = ""
