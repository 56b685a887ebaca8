"""The words of a PDF page that its text lacks: a scan, a pasted picture, letters drawn as outlines."""

from conclave_analyst.extraction import ocr
from conclave_analyst.extraction.pages import Page, Scan
from conclave_analyst.extraction.pdf.boxes import Box, union
from conclave_analyst.extraction.pdf.columns import blocks_of, text_of
from conclave_analyst.extraction.pdf.rendering import Rendering, turned
from conclave_analyst.extraction.pdf.sheet import Sheet

FULL_PAGE_CHARACTERS = 800
"""A stamp, a header and a footer stay well below."""
PICTURE_SHARE = 0.02
MARGIN_SHARE = 0.13
"""A picture that stays within this much of the top or the bottom is the letterhead."""
SCANNED_SHARE = 0.35
BACKDROP_CHARACTERS = 100
OUTLINE_SEGMENTS_WITHOUT_TEXT, OUTLINE_SEGMENTS, OUTLINE_SEGMENTS_ON_A_FULL_PAGE = 200, 3_000, 15_000
BLANK_LEVEL = 200


def hides_text(sheet: Sheet) -> bool:
    characters, drawing = len(sheet.text), sheet.drawing
    is_full = characters >= FULL_PAGE_CHARACTERS
    outlines = OUTLINE_SEGMENTS_ON_A_FULL_PAGE if is_full else OUTLINE_SEGMENTS
    if sheet.is_garbled or drawing.segments > (outlines if characters else OUTLINE_SEGMENTS_WITHOUT_TEXT):
        return True
    if not drawing.pictures:
        return False
    page = Box(*sheet.page.get_bbox())
    margin = MARGIN_SHARE * page.height if characters else 0
    pictures = [
        box for box in drawing.pictures if box.bottom < page.top - margin and box.top > page.bottom + margin
    ]
    if _share(pictures, page) <= PICTURE_SHARE:
        return False
    if drawing.has_text_layer_of_a_scan and characters and _share(pictures, page) > SCANNED_SHARE:
        return False
    return (
        _share([box for box in pictures if not (is_full and _is_backdrop(box, sheet))], page) > PICTURE_SHARE
    )


def _share(pictures: list[Box], page: Box) -> float:
    return sum(picture.width * picture.height for picture in pictures) / max(1, page.width * page.height)


def _is_backdrop(picture: Box, sheet: Sheet) -> bool:
    picture = picture.turned(sheet.turns)
    on_it = (piece for line in sheet.lines for piece in line if picture.holds(piece.box))
    return sum(len(piece.text) for piece in on_it) > BACKDROP_CHARACTERS


def recognised(sheet: Sheet) -> Page:
    """The page's own text is exact, so it is kept, and painted out before OCR reads the rest."""
    rendering, own = Rendering(sheet.page, ocr.MAX_PIXELS), list(sheet.words())
    for _, box in own:
        rendering.image.paste(255, rendering.pixels(Box(box.left - 1, box.bottom, box.right + 1, box.top)))
    if not any(rendering.image.histogram()[:BLANK_LEVEL]):
        return Page(text=sheet.text)
    text, scan, is_whole = ocr.recognise(rendering.image, rendering.dpi)
    if not text:
        return Page(
            text=sheet.text, origin="text" if sheet.text and is_whole and not sheet.is_garbled else "unread"
        )
    top = union(rendering.box(word, scan.turns) for word in scan.words).turned(sheet.turns).top
    split = next((rank for rank, line in enumerate(sheet.lines) if line[0].box.y < top), len(sheet.lines))
    before, after = (
        text_of(blocks_of(lines, sheet.rulings)) for lines in (sheet.lines[:split], sheet.lines[split:])
    )
    words = [*scan.words, *(turned(rendering.word(*word), scan.turns) for word in own)]
    return Page(
        text="\n".join(filter(None, (before, text, after))),
        origin="ocr" if is_whole else "unread",
        scan=Scan(turns=scan.turns, words=words),
    )
