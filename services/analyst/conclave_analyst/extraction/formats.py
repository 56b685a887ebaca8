"""Decides from a file's name and first bytes which reader takes it."""

import re
from typing import Literal

from conclave_analyst.extraction import notices
from conclave_analyst.extraction.text import looks_like_text
from conclave_analyst.sandbox import FileRefused
from conclave_shared.documents.files import TEXT_EXTENSIONS, extension_of
from conclave_shared.values.diagnostics import Diagnostic

Format = Literal["pdf", "docx", "text"]

_OFFICE_CONTAINER = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_SIGNATURES = {
    b"%PDF-": "PDF",
    b"PK\x03\x04": "ZIP (DOCX, XLSX, ODT…)",
    b"\x89PNG": "PNG",
    b"\xff\xd8\xff": "JPEG",
    b"GIF8": "GIF",
    b"II*\x00": "TIFF",
    b"MM\x00*": "TIFF",
    b"\x1f\x8b": "gzip",
    b"{\\rtf": "RTF",
}
_HTML = re.compile(rb"\s*<(!doctype html|html)", re.IGNORECASE)


def format_of(name: str, data: bytes) -> Format:
    """A name with no extension is taken at its content; otherwise the two must agree."""
    extension, head = extension_of(name), data[:4096]
    if not data:
        raise FileRefused(notices.EMPTY())
    if head.startswith(_OFFICE_CONTAINER) and "EncryptedPackage".encode("utf-16-le") in data:
        raise FileRefused(notices.PASSWORD())
    if extension == ".doc" or (head.startswith(_OFFICE_CONTAINER) and extension in ("", ".docx", ".pdf")):
        raise FileRefused(notices.OLD_WORD())
    if extension not in ("", ".pdf", ".docx", *TEXT_EXTENSIONS):
        raise FileRefused(notices.UNSUPPORTED(format=extension))
    if extension in ("", ".pdf") and b"%PDF-" in head[:1024]:
        return "pdf"
    if extension in ("", ".docx") and head.startswith(b"PK\x03\x04"):
        return "docx"
    if extension not in (".pdf", ".docx") and not _signature(head) and looks_like_text(head):
        return "text"
    if not extension:
        raise FileRefused(notices.UNSUPPORTED(format=_content(head)))
    raise FileRefused(notices.MISLABELLED(extension=extension, content=_content(head)))


def _signature(head: bytes) -> str | None:
    return next((label for magic, label in _SIGNATURES.items() if head.startswith(magic)), None)


def _content(head: bytes) -> Diagnostic:
    if label := _signature(head) or (_HTML.match(head) and "HTML"):
        return notices.NAMED_CONTENT(format=label)
    return notices.TEXT_CONTENT() if looks_like_text(head) else notices.BINARY_CONTENT()
