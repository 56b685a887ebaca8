"""Turns bytes of an unknown encoding into text."""

from collections.abc import Iterable

import chardet
from chardet.registry import lookup_encoding

UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
# ISO-8859-3 and Windows-1254 put French letters where Windows-1252 does. Their language models give that
# reading more chances to win against Mac Roman when a short text has a single accent.
DOCUMENT_CODE_PAGES = ("iso8859-1", "iso8859-3", "iso8859-15", "cp1254", "mac-roman", "cp850")
_RARE, _FEW_BYTES = ("mac-roman", "cp850"), 24
"""One sign in a few words is no evidence for these: `L’avis` from Windows would read `Líavis`."""


def decode(data: bytes, code_pages: Iterable[str] = ()) -> str:
    """Chooses among Unicode, Windows-1252 and the known `code_pages`. An unreadable byte becomes U+FFFD."""
    unlikely = _RARE if len(data) < _FEW_BYTES and sum(byte > 127 for byte in data) < 2 else ()
    candidates = [
        *UNICODE,
        "cp1252",
        *(page for page in code_pages if lookup_encoding(page) and page not in unlikely),
    ]
    found = chardet.detect(data, include_encodings=candidates, prefer_superset=True, max_bytes=len(data) or 1)
    # chardet names no encoding for binary data, which callers recognise by its control characters.
    return data.decode(found["encoding"] or "utf-8", errors="replace")
