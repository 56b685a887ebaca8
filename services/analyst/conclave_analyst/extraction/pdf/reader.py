"""PDF files: PDFium for the text, pypdf for a page that it fails, OCR for what is only drawn."""

import io
import logging
import re
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import cached_property, partial
from itertools import islice
from logging.handlers import BufferingHandler

import pypdfium2 as pdfium
from pypdfium2 import raw

from conclave_analyst.extraction import notices, ocr
from conclave_analyst.extraction.attachments import with_attachments
from conclave_analyst.extraction.pages import Heading, Opened, Page, clean
from conclave_analyst.extraction.pdf.continued import ContinuedTables
from conclave_analyst.extraction.pdf.damage import damaged_pages
from conclave_analyst.extraction.pdf.fields import Overlay
from conclave_analyst.extraction.pdf.opening import open_pdf
from conclave_analyst.extraction.pdf.scans import hides_text, recognised
from conclave_analyst.extraction.pdf.sheet import Sheet
from conclave_analyst.sandbox import FileRefused

MAX_BOOKMARKS = 5_000
MAX_LABEL_CHARACTERS = 50

_SHOWS_TEXT_OR_IS_NOISE = re.compile(rb"T[jJ]\b|[\x80-\xff]")


def read_pdf(data: bytes) -> Opened:
    """A portfolio is its cover, then the files that it holds."""
    document = open_pdf(data)
    if _is_dynamic_form(document):
        raise FileRefused(notices.DYNAMIC_FORM())
    reader = _Reader(document, data)
    opened = Opened(
        [partial(reader.page, index) for index in range(len(document))], list(_bookmarks(document))
    )
    if not _is_portfolio(document, data):
        return opened
    files = map(document.get_attachment, range(document.count_attachments()))
    return with_attachments(opened, [(file.get_name(), _content(file)) for file in files])


class _Reader:
    def __init__(self, document: pdfium.PdfDocument, data: bytes) -> None:
        self._document, self._data, self._tables = document, data, ContinuedTables()

    @cached_property
    def _damaged(self) -> set[int]:
        return damaged_pages(self._data)

    def page(self, index: int, with_ocr: bool) -> Page:
        page = self._read(index, with_ocr) or _second_opinion(self._data, index)
        origin = "unread" if index in self._damaged else page.origin
        return page.model_copy(update={"origin": origin, "label": self._label(index)})

    def _read(self, index: int, with_ocr: bool) -> Page | None:
        with suppress(pdfium.PdfiumError), closing(Sheet(self._document, self._data, index)) as sheet:
            self._tables.name_columns(index, sheet)
            if hides_text(sheet):
                can_ocr = bool(ocr.installed_languages())
                if with_ocr and can_ocr:
                    return recognised(sheet)
                return Page(text=sheet.text, origin="unread", awaits_ocr=can_ocr)
            if sheet.text or not sheet.drawing.is_blank:
                return Page(text=sheet.text)
        return None

    def _label(self, index: int) -> str | None:
        with suppress(UnicodeError):
            label = clean(self._document.get_page_label(index))[:MAX_LABEL_CHARACTERS]
            return label if label not in ("", str(index + 1)) else None
        return None


def _is_dynamic_form(document: pdfium.PdfDocument) -> bool:
    """Its one page only asks for another viewer. A static XFA form has ordinary fields too."""
    if (kind := document.get_formtype()) != raw.FORMTYPE_XFA_FOREGROUND:
        return bool(kind == raw.FORMTYPE_XFA_FULL)
    with closing(document[0]) as page:
        return len(document) == 1 and not Overlay(page).has_fields


def _is_portfolio(document: pdfium.PdfDocument, data: bytes) -> bool:
    if not document.count_attachments():
        return False
    import pypdf

    try:
        return "/Collection" in pypdf.PdfReader(io.BytesIO(data)).root_object
    except Exception:  # pypdf raises almost anything on a damaged file. Reading too much is the lesser harm.
        return True


def _content(file: pdfium.PdfAttachment) -> bytes:
    try:
        return bytes(file.get_data())
    except pdfium.PdfiumError:
        return b""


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
