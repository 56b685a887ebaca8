"""Finds the PDF pages whose compressed content is corrupt: PDFium reads up to the fault and says nothing."""

import io
import re
import zlib
from collections.abc import Iterator
from itertools import islice

MAX_STREAMS = 20_000
MAX_INFLATED_BYTES = 2 * 2**20
"""Of each stream. A page's text takes far less."""

_STREAM = re.compile(rb">>\s*stream\r?\n")
_OBJECT = re.compile(rb"(\d{1,9})\s+\d+\s+obj\b")
_ONLY_DEFLATED = re.compile(rb"/Filter\s*(?:\[\s*)?/FlateDecode")
_HOLDS_NO_TEXT = re.compile(rb"/Length1|/Subtype\s*/(?!Form)")


def damaged_pages(data: bytes) -> set[int]:
    """From 0."""
    checked = dict(islice(_streams(data), MAX_STREAMS))
    corrupt = {number for number, sound in checked.items() if not sound}
    # When nearly all fail, the file is encrypted, or its producer writes no checksums.
    if not corrupt or len(corrupt) > 0.9 * len(checked):
        return set()
    import pypdf

    try:
        pages = pypdf.PdfReader(io.BytesIO(data)).pages
        return {index for index, page in enumerate(pages) if corrupt & _objects_used(page)}
    except Exception:  # pypdf raises almost anything on a damaged file, which PDFium may still read.
        return set()


def _streams(data: bytes) -> Iterator[tuple[int, bool]]:
    """The object number of each stream that may carry text, and whether it inflates to its checksum."""
    position = 0
    while (start := _STREAM.search(data, position)) and (end := data.find(b"endstream", start.end())) > 0:
        opening = _OBJECT.search(
            data, max(position, data.rfind(b"obj", position, start.start()) - 20), start.start()
        )
        header = data[opening.end() : start.start()] if opening else b""
        if opening and _ONLY_DEFLATED.search(header) and not _HOLDS_NO_TEXT.search(header):
            yield int(opening[1]), _is_sound(data[start.end() : end])
        position = end


def _is_sound(deflated: bytes) -> bool:
    inflater = zlib.decompressobj()
    try:
        inflated = inflater.decompress(deflated, MAX_INFLATED_BYTES)
    except zlib.error:
        return not deflated.strip()
    return inflater.eof or len(inflated) == MAX_INFLATED_BYTES or not deflated.strip()


def _objects_used(page: dict[object, object]) -> set[int]:
    from pypdf.generic import IndirectObject

    used: set[int] = set()
    pending = [value for key, value in page.items() if key in ("/Contents", "/Resources")]
    while pending:
        item = pending.pop()
        if isinstance(item, IndirectObject) and item.idnum not in used:
            used.add(item.idnum)
            pending.append(item.get_object())
        elif isinstance(item, dict | list):
            pending += item.values() if isinstance(item, dict) else item
    return used
