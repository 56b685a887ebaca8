"""Opens a PDF, or names why it cannot be."""

import re

import pypdfium2 as pdfium
from pypdfium2 import raw

from conclave_analyst.extraction import notices
from conclave_analyst.extraction.pages import check_page_count
from conclave_analyst.sandbox import FileRefused
from conclave_shared.documents.files import MAX_PDF_PAGES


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
    check_page_count(len(document), MAX_PDF_PAGES)
    document.init_forms()
    return document
