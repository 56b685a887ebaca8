"""Web pages and text that a program put in a DOCX, for Word to convert on opening."""

import email
import email.policy
import re

from lxml import etree

from conclave_analyst.extraction import notices
from conclave_analyst.extraction.pages import clean
from conclave_analyst.extraction.text import looks_like_text
from conclave_analyst.sandbox import FileRefused
from conclave_shared.text.decoding import DOCUMENT_CODE_PAGES, decode

_LINES = ("p", "div", "br", "li", "tr", "dt", "dd", "pre", "caption", "h1", "h2", "h3", "h4", "h5", "h6")
_MAIL_HEADER = re.compile(r"^mime-version:", re.IGNORECASE | re.MULTILINE)


def imported_text(path: str, content: bytes) -> str:
    text = decode(content, DOCUMENT_CODE_PAGES)
    if text.startswith("{\\rtf") or not looks_like_text(content[:4096]):
        raise FileRefused(notices.UNCONVERTED())
    if path.endswith(".txt"):
        return clean(text)
    return clean(_shown(_archived_page(content) if _MAIL_HEADER.search(text[:1_000]) else text))


def _archived_page(content: bytes) -> str:
    for part in email.message_from_bytes(content, policy=email.policy.default).walk():
        if part.get_content_type() == "text/html" and isinstance(
            page := part.get_payload(decode=True), bytes
        ):
            return decode(page, DOCUMENT_CODE_PAGES)
    raise FileRefused(notices.UNCONVERTED())


def _shown(html: str) -> str:
    """A line for each block, and a table's cells between tabs."""
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    page = etree.fromstring(f"<html>{' '.join(html.split())}".encode(), parser)
    etree.strip_elements(page, "title", "script", "style", with_tail=False)
    for element in page.iter(*_LINES, "td", "th"):
        in_cell = next(element.iterancestors("td", "th"), None) is not None
        ending = " " if in_cell else "\n" if element.tag in _LINES else "\t"
        element.tail = ending + (element.tail or "")
    lines = etree.tostring(page, method="text", encoding="unicode").split("\n")
    return "\n".join(line.rstrip().lstrip(" ") for line in lines if line.strip())
