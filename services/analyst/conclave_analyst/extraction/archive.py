"""Opens the XML parts of a zipped document, within limits."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from lzma import LZMAError

from lxml import etree

from conclave_analyst.extraction import notices
from conclave_analyst.sandbox import FileRefused

MAX_XML_MEGABYTES = 64
"""Of the parts that are held in memory. A workbook's sheets are streamed."""
MAX_EXPANDED_MEGABYTES = 500

# RuntimeError covers an unknown compression method, and elements nested deeper than Python can follow.
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, LZMAError, etree.LxmlError),
    *(EOFError, LookupError, OSError, OverflowError, RuntimeError, ValueError),
)

Element = etree._Element


class Archive:
    """Use it under `refusing_damage`. Paths are in lower case."""

    def __init__(self, data: bytes) -> None:
        self._archive = _open_archive(data)
        self.xml_bytes = 0
        self._members = {
            member.filename.replace("\\", "/").lower(): member for member in self._archive.filelist
        }
        _check_size(sum(member.file_size for member in self._archive.filelist), MAX_EXPANDED_MEGABYTES)

    def __contains__(self, path: str) -> bool:
        return path in self._members

    def count(self, xml_bytes: int) -> None:
        self.xml_bytes += xml_bytes
        _check_size(self.xml_bytes, MAX_XML_MEGABYTES)

    def read(self, path: str) -> bytes:
        member = self._members[path]
        with self._archive.open(member) as part:
            # Reading no more than the declared size defeats an archive that understates it.
            return part.read(member.file_size)

    def parse(self, path: str) -> Element:
        self.count(self._members[path].file_size)
        parser = etree.XMLParser(
            resolve_entities=False, remove_comments=True, remove_pis=True, huge_tree=True
        )
        return etree.fromstring(self._xml(path), parser)

    def stream(self, path: str, *names: str) -> Iterator[Element]:
        """The elements of these names, as each ends. Each is emptied once the caller has seen it."""
        source, tags = io.BytesIO(self._xml(path)), [f"{{*}}{name}" for name in names]
        for _, element in etree.iterparse(
            source, tag=tags, resolve_entities=False, remove_comments=True, remove_pis=True
        ):
            yield element
            element.clear()

    def _xml(self, path: str) -> bytes:
        if b"<!ENTITY" in (xml := self.read(path)):
            raise FileRefused(notices.XML_ENTITIES())
        return xml


@contextmanager
def refusing_damage(format: str) -> Iterator[None]:
    try:
        yield
    except _DAMAGE:
        raise FileRefused(notices.DAMAGED(format=format)) from None


def _open_archive(data: bytes) -> zipfile.ZipFile:
    """A part that a damaged directory omits or misnames would otherwise pass for one that never was."""
    end = data.rfind(b"PK\x05\x06", -66_000)
    if end < 0:
        raise FileRefused(notices.TRUNCATED())
    archive = zipfile.ZipFile(io.BytesIO(data))
    if any(member.flag_bits & 1 for member in archive.filelist):
        raise FileRefused(notices.PASSWORD())
    if int.from_bytes(data[end + 10 : end + 12], "little") not in (len(archive.filelist), 0xFFFF):
        raise zipfile.BadZipFile
    for member in archive.filelist:
        archive.open(member).close()
    return archive


def _check_size(size: int, limit_megabytes: int) -> None:
    if size > limit_megabytes * 2**20:
        raise FileRefused(notices.EXPANDS(megabytes=-(-size // 2**20), limit=limit_megabytes))


def name_of(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def attributes(element: Element | None) -> dict[str, str]:
    """By name, whatever the namespace."""
    pairs = () if element is None else element.items()
    return {str(name).rpartition("}")[2]: str(value) for name, value in pairs}


def integer(value: str | None, default: int = 0) -> int:
    digits = (value or "").removeprefix("-")
    return int(value) if value and digits.isdecimal() and len(digits) < 10 else default
