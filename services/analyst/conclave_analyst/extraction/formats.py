"""Every format, and the choice among them from a file's name and content."""

import re
from collections.abc import Callable
from pkgutil import resolve_name
from typing import NamedTuple

from conclave_analyst.extraction import notices
from conclave_analyst.extraction.pages import Opened
from conclave_analyst.extraction.text import looks_like_text
from conclave_analyst.sandbox import FileRefused
from conclave_shared.documents.files import EXTENSIONS, IMAGE_EXTENSIONS, TEXT_EXTENSIONS, extension_of
from conclave_shared.values.diagnostics import Diagnostic

_ZIP = b"PK\x03\x04"
_OFFICE_CONTAINER = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_OPEN_DOCUMENT = b"application/vnd.oasis.opendocument."
_OTHER_SIGNATURES = {_ZIP: "ZIP", _OFFICE_CONTAINER: "Office 97-2003", b"GIF8": "GIF", b"\x1f\x8b": "gzip"}
_HTML = re.compile(rb"(\xef\xbb\xbf)?\s*<(!doctype html|html)", re.IGNORECASE)
_WORD = (".docx", ".doc", ".rtf")
"""Word opens any of its formats under any of these names, and people rely on it."""


class Format(NamedTuple):
    name: str
    reader: str
    """Imported only when needed, so that a child loads one parser."""
    extensions: tuple[str, ...]
    signatures: tuple[bytes, ...] = ()
    """How a file may start. A text format has none."""
    mark: bytes = b""
    """What tells it from others that start alike: the name of a part, or its declared type."""

    def fits(self, data: bytes) -> bool:
        if self.name == "PDF":
            return b"%PDF-" in data[:1024]
        return data.startswith(self.signatures) and self.mark in data


FORMATS = (
    Format("ODT", "odf.reader:read_odt", (".odt",), (_ZIP,), b"mimetype" + _OPEN_DOCUMENT + b"text"),
    Format("ODS", "odf.reader:read_ods", (".ods",), (_ZIP,), b"mimetype" + _OPEN_DOCUMENT + b"spreadsheet"),
    Format("ODP", "odf.reader:read_odp", (".odp",), (_ZIP,), b"mimetype" + _OPEN_DOCUMENT + b"presentation"),
    Format("DOCX", "office.docx:read_docx", _WORD, (_ZIP,), b"word/document"),
    Format("PPTX", "office.pptx:read_pptx", (".pptx",), (_ZIP,), b"ppt/presentation"),
    Format("XLSX", "office.xlsx:read_xlsx", (".xlsx", ".xlsm"), (_ZIP,), b"xl/workbook"),
    Format("MSG", "mail:read_msg", (".msg",), (_OFFICE_CONTAINER,), "__substg1.0_".encode("utf-16-le")),
    Format("DOC", "office.legacy:read_doc", _WORD, (_OFFICE_CONTAINER,), "WordDocument".encode("utf-16-le")),
    Format("RTF", "office.legacy:read_rtf", _WORD, (b"{\\rtf", b"\xef\xbb\xbf{\\rtf")),
    Format("PNG", "images:read_image", IMAGE_EXTENSIONS, (b"\x89PNG",)),
    Format("JPEG", "images:read_image", IMAGE_EXTENSIONS, (b"\xff\xd8\xff",)),
    Format("TIFF", "images:read_image", IMAGE_EXTENSIONS, (b"II*\x00", b"MM\x00*")),
    Format("PDF", "pdf.reader:read_pdf", (".pdf",), (b"%PDF-",)),
    Format("EML", "mail:read_eml", (".eml",)),
    Format("HTML", "html:read_html", (".html", ".htm")),
    Format("CSV", "text:read_csv", (".csv", ".tsv")),
    Format("text", "text:read_text", ("", *TEXT_EXTENSIONS)),
)


def open_file(name: str, data: bytes) -> Opened:
    """Call it only in the sandbox. Raises FileRefused."""
    read: Callable[[bytes], Opened] = resolve_name(f"{__package__}.{format_of(name, data).reader}")
    return read(data)


def format_of(name: str, data: bytes) -> Format:
    """A name with no extension is taken at its content; otherwise the two must agree."""
    extension, head = extension_of(name), data[:4096]
    if not data:
        raise FileRefused(notices.EMPTY())
    if head.startswith(_OFFICE_CONTAINER) and extension != ".msg" and _is_encrypted(data):
        raise FileRefused(notices.PASSWORD())
    if extension not in ("", *EXTENSIONS):
        raise FileRefused(notices.UNSUPPORTED(format=extension))
    if extension == ".doc" and _HTML.match(head):  # What many web applications call an export to Word.
        extension = ".html"
    named = [format for format in FORMATS if extension in format.extensions]
    if fitting := next((format for format in (named if extension else FORMATS) if format.fits(data)), None):
        return fitting
    if named[0].signatures:
        # A file that is cut or damaged may have lost its mark: its reader will name the cause.
        if head.startswith(_ZIP) and _ZIP in named[0].signatures and _content_name(data) == "ZIP":
            return named[0]
    elif not _content_name(data) and looks_like_text(head):
        return named[0]
    if not extension:
        raise FileRefused(notices.UNSUPPORTED(format=_content(data)))
    raise FileRefused(notices.MISLABELLED(extension=extension, content=_content(data)))


def _is_encrypted(data: bytes) -> bool:
    return "EncryptedPackage".encode("utf-16-le") in data


def _content_name(data: bytes) -> str | None:
    known = (format.name for format in FORMATS if data.startswith(format.signatures) and format.fits(data))
    others = (name for signature, name in _OTHER_SIGNATURES.items() if data.startswith(signature))
    return next(known, None) or next(others, None)


def _content(data: bytes) -> Diagnostic:
    if label := _content_name(data) or (_HTML.match(data) and "HTML"):
        return notices.NAMED_CONTENT(format=label)
    return notices.TEXT_CONTENT() if looks_like_text(data[:4096]) else notices.BINARY_CONTENT()
