"""PDF files: PDFium for the text, pypdf for a page that it fails, OCR for what is only drawn."""

import io
import logging
import re
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from logging.handlers import BufferingHandler

import pypdfium2 as pdfium
from pypdfium2 import raw

from conclave_analyst.extraction import notices, ocr
from conclave_analyst.extraction.damage import damaged_pages
from conclave_analyst.extraction.ink import hides_text, is_garbled
from conclave_analyst.extraction.pages import Contents, Heading, Page, clean
from conclave_analyst.sandbox import FileRefused
from conclave_shared.documents.files import MAX_PDF_PAGES

MAX_BOOKMARKS = 5_000
OCR_DPI = 300
OCR_MAX_PIXELS = 25_000_000

_WORD = re.compile(r"[^\W\d_]{3,}")
_SHOWS_TEXT_OR_IS_NOISE = re.compile(rb"T[jJ]\b|[\x80-\xff]")
# PDFium puts U+FFFE for a hyphen that ends a line. Beside a figure or before a name, it was meant.
_MEANT_HYPHEN = re.compile("\ufffe(?:(?<=\\d.)|(?=\\d|[A-ZÉ][a-zé]))")


def read_pdf(data: bytes, first_page: int) -> tuple[Contents, Iterator[Page]]:
    document = open_pdf(data)
    contents = Contents(page_count=len(document), headings=tuple(_bookmarks(document)))
    return contents, _pages(document, data, first_page)


def _pages(document: pdfium.PdfDocument, data: bytes, first_page: int) -> Iterator[Page]:
    damaged = damaged_pages(data)
    for index in range(first_page - 1, len(document)):
        page = _read_page(document, data, index)
        yield Page(text=page.text, origin="unread") if index in damaged else page


def open_pdf(data: bytes) -> pdfium.PdfDocument:
    # PDFium would rebuild a cut file from what is left, and say nothing of the lost pages.
    end = data.rfind(b"startxref")
    if end < 0 or re.search(rb"\d\s+obj\b", data[end:]):
        raise FileRefused(notices.TRUNCATED())
    try:
        document = pdfium.PdfDocument(data)
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise FileRefused(notices.PASSWORD()) from None
        if error.err_code == raw.FPDF_ERR_SUCCESS:  # It opened, and has no page.
            raise FileRefused(notices.EMPTY()) from None
        is_cut = b"%%EOF" not in data[end:]
        raise FileRefused(notices.TRUNCATED() if is_cut else notices.DAMAGED(format="PDF")) from None
    if len(document) > MAX_PDF_PAGES:
        raise FileRefused(notices.TOO_MANY_PAGES(pages=len(document), limit=MAX_PDF_PAGES))
    document.init_forms()
    return document


def _bookmarks(document: pdfium.PdfDocument) -> Iterator[Heading]:
    for bookmark in islice(document.get_toc(), MAX_BOOKMARKS):
        destination = bookmark.get_dest()
        index = destination.get_index() if destination else None
        try:
            title = clean(bookmark.get_title())
        except UnicodeError:
            continue
        if title and index is not None and index < len(document):
            yield Heading(page=index + 1, level=bookmark.level + 1, title=title)


def _read_page(document: pdfium.PdfDocument, data: bytes, index: int) -> Page:
    try:
        with closing(flattened(document, index)) as page:
            text = page.get_textpage().get_text_range()
            if is_garbled(text):
                return _read_image(page, "")
            text = clean(_MEANT_HYPHEN.sub("-", text))
            if hides_text(page, len(text)):
                return _read_image(page, text)
            if raw.FPDFPage_CountObjects(page):
                return Page(text=text)
    except pdfium.PdfiumError:
        pass
    return _second_opinion(data, index)


def flattened(document: pdfium.PdfDocument, index: int) -> pdfium.PdfPage:
    """The page with what was typed in its form fields made part of its text."""
    page = document[index]
    if document.formenv and raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY) == raw.FLATTEN_SUCCESS:
        page.close()
        return document[index]
    return page


def scan(page: pdfium.PdfPage) -> tuple[pdfium.PdfBitmap, int]:
    """The page in greyscale, and its resolution in dots per inch."""
    width, height = page.get_size()
    scale = min(OCR_DPI / 72, (OCR_MAX_PIXELS / (width * height)) ** 0.5)
    return page.render(scale=scale, grayscale=True), round(scale * 72)


def _read_image(page: pdfium.PdfPage, text_layer: str) -> Page:
    if not ocr.installed_languages():
        return Page(text=text_layer, origin="unread")
    bitmap, dpi = scan(page)
    image = bitmap.to_pil()
    if image.getextrema()[0] > 200:
        return Page(text=text_layer)
    recognised = ocr.recognise(image.tobytes(), image.width, image.height, dpi)
    return _merge(text_layer, recognised)


def _merge(text_layer: str, recognised: str | None) -> Page:
    """OCR replaces the text layer only where it finds more; the layer's exact lines are never lost."""
    if recognised is None:
        return Page(text=text_layer, origin="unread")
    if len(_WORD.findall(recognised)) <= len(_WORD.findall(text_layer)):
        return Page(text=text_layer, origin="text" if text_layer else "unread")
    text = clean(re.sub(r"(?<=[a-zà-ÿ])-\n(?=[a-zà-ÿ])", "", recognised))
    missed = [line for line in text_layer.splitlines() if line.strip() not in text]
    return Page(text="\n".join([text, *missed]), origin="ocr")


def _second_opinion(data: bytes, index: int) -> Page:
    """To PDFium a damaged page and a blank one look alike; pypdf complains about the first."""
    import pypdf

    complaints = BufferingHandler(capacity=1_000_000)
    try:
        page = pypdf.PdfReader(io.BytesIO(data)).pages[index]
        logging.getLogger("pypdf").addHandler(complaints)
        text, content = clean(page.extract_text()), page.get_contents()
        is_lost = complaints.buffer or (
            content is not None and _SHOWS_TEXT_OR_IS_NOISE.search(content.get_data())
        )
    except Exception:  # pypdf raises almost anything on a damaged page.
        return Page(text="", origin="unread")
    finally:
        logging.getLogger("pypdf").removeHandler(complaints)
    return Page(text=text, origin="unread" if is_lost and not text else "text")
