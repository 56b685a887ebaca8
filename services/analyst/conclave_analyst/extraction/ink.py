"""Tells when a PDF page shows words that its text layer lacks."""

import re

import pypdfium2 as pdfium
from pypdfium2 import raw

FULL_PAGE_CHARACTERS = 800
"""A page with this much text is taken at its word. A stamp, a header and a footer stay well below."""
SCANNED_SHARE = 0.35
SCANNED_SHARE_WITHOUT_TEXT = 0.02
OUTLINE_SEGMENTS = 3_000
OUTLINE_SEGMENTS_WITHOUT_TEXT = 200

_UNMAPPED = re.compile("[\x00-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")


def is_garbled(text: str) -> bool:
    """A font with no character map comes out as control and private-use characters."""
    return len(_UNMAPPED.findall(text)) > max(10, len(text) / 5)


def hides_text(page: pdfium.PdfPage, characters: int) -> bool:
    """Whether the page is a scan, or has its letters drawn as outlines."""
    if characters >= FULL_PAGE_CHARACTERS:
        return False
    image_area, segments = 0.0, 0
    for item in page.get_objects():
        if item.type == raw.FPDF_PAGEOBJ_IMAGE:
            image_area += _area(item)
        elif item.type == raw.FPDF_PAGEOBJ_PATH:
            segments += raw.FPDFPath_CountSegments(item)
        elif item.type == raw.FPDF_PAGEOBJ_TEXT and characters and _is_earlier_ocr(item):
            return False
    width, height = page.get_size()
    if characters:
        return image_area > SCANNED_SHARE * width * height or segments > OUTLINE_SEGMENTS
    return (
        image_area > SCANNED_SHARE_WITHOUT_TEXT * width * height or segments > OUTLINE_SEGMENTS_WITHOUT_TEXT
    )


def _area(item: pdfium.PdfObject) -> float:
    """On the page: an image inside a form is measured in that form's own units."""
    left, bottom, right, top = item.get_bounds()
    area = float((right - left) * (top - bottom))
    while (item := item.container) is not None:
        matrix = item.get_matrix()
        area *= abs(matrix.a * matrix.d - matrix.b * matrix.c)
    return area


def _is_earlier_ocr(item: pdfium.PdfObject) -> bool:
    return bool(raw.FPDFTextObj_GetTextRenderMode(item) == raw.FPDF_TEXTRENDERMODE_INVISIBLE)
