"""Text and code files, in whatever encoding they were saved."""

import re

from conclave_analyst.extraction.pages import Contents, Page, paginate
from conclave_shared.text.decoding import DOCUMENT_CODE_PAGES, decode

_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")


def read_text(data: bytes) -> tuple[Contents, list[Page]]:
    sheets = decode(data, DOCUMENT_CODE_PAGES).rstrip().split("\f")
    pages = paginate(sheets, recorded=len(sheets) > 1)
    return Contents(page_count=len(pages)), pages


def looks_like_text(head: bytes) -> bool:
    text = decode(head, DOCUMENT_CODE_PAGES)
    return len(_CONTROL.findall(text)) <= len(text) / 50
