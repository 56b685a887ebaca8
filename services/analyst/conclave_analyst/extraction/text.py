"""Text and code files, in whatever encoding they were saved."""

import codecs
import re

from conclave_analyst.extraction.pages import Contents, Page, paginate

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_VALID_NON_ASCII = re.compile("[^\x00-\x7f\udc80-\udcff]")
# Where each code page puts the accented letters of French. Windows has ” and ™ where a Mac has î and ô.
_LEGACY_ACCENTS = {
    "cp1252": re.compile(rb"[A-Za-z][\xe0-\xff]|[\xe0-\xff][ a-z]"),
    "mac-roman": re.compile(rb"[A-Za-z][\x88\x89\x8d-\x90\x9d\x9e]|[a-z][\x94\x99][a-z]|\x8e[a-z]| \x88 "),
    "cp850": re.compile(rb"[A-Za-z][\x82\x83\x88\x8a]|[a-z]\x87[aou]"),
}


def read_text(data: bytes) -> tuple[Contents, list[Page]]:
    sheets = decode(data).rstrip().split("\f")
    pages = paginate(sheets, recorded=len(sheets) > 1)
    return Contents(page_count=len(pages)), pages


def looks_like_text(head: bytes) -> bool:
    text = decode(head)
    return len(_CONTROL.findall(text)) <= len(text) / 50


def decode(data: bytes) -> str:
    if encoding := _wide_encoding(data):
        return data.decode(encoding, errors="replace")
    text = data.decode("utf-8-sig", errors="surrogateescape")
    if not _STRAY_BYTE.search(text):
        return text
    if _count(_VALID_NON_ASCII, text) > _count(_STRAY_BYTE, text):
        # UTF-8 into which some Windows text was pasted.
        return _STRAY_BYTE.sub(lambda stray: _decode_legacy(bytes([ord(stray[0]) - 0xDC00])), text)
    return _decode_legacy(data.removeprefix(codecs.BOM_UTF8))


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[:4096:2], data[1:4096:2]
    if odd.count(0) > len(odd) / 2 > even.count(0):
        return "utf-16-le"
    return "utf-16-be" if even.count(0) > len(even) / 2 > odd.count(0) else None


def _decode_legacy(data: bytes) -> str:
    """Windows-1252, unless the accents sit where Excel's Macintosh or MS-DOS formats put them."""
    sample = data[:1_000_000]
    encoding = max(_LEGACY_ACCENTS, key=lambda name: len(_LEGACY_ACCENTS[name].findall(sample)))
    return data.decode(encoding, errors="replace")


def _count(pattern: re.Pattern[str], text: str) -> int:
    return sum(1 for _ in pattern.finditer(text))
