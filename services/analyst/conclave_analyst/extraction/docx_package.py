"""Opens the XML parts of a DOCX, within limits. Strict and Transitional differ only in namespaces."""

import io
import posixpath
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from lzma import LZMAError

from lxml import etree

from conclave_analyst.extraction import notices
from conclave_analyst.sandbox import FileRefused

MAX_XML_MEGABYTES = 64
MAX_EXPANDED_MEGABYTES = 500

# RuntimeError covers an unknown compression method, and elements nested deeper than Python can follow.
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, LZMAError, etree.LxmlError),
    *(EOFError, OSError, OverflowError, RuntimeError, ValueError),
)

Element = etree._Element


class Package:
    def __init__(self, data: bytes) -> None:
        self._archive = _open_archive(data)
        self.xml_bytes = 0
        self._members = {
            member.filename.replace("\\", "/").lower(): member for member in self._archive.filelist
        }
        _check_size(sum(member.file_size for member in self._archive.filelist), MAX_EXPANDED_MEGABYTES)
        self._main = next(iter(self._targets("", "officeDocument")), "word/document.xml")

    def body(self) -> Element:
        body = self._parse(self._main).find("{*}body") if self._main in self._members else None
        if body is None:
            raise FileRefused(
                notices.MISLABELLED(extension=".docx", content=notices.NAMED_CONTENT(format=self._kind()))
            )
        return body

    def parts(self, relation: str) -> list[Element]:
        """The main part's `footnotes`, `styles`, `header`..."""
        return [self._parse(path) for path in self._targets(self._main, relation)]

    def imports(self) -> Iterator[tuple[str, str, bytes]]:
        """The link id, path and content of each file that Word merges into the body on opening."""
        for id, path in self._links(self._main, "aFChunk").items():
            self.count(self._members[path].file_size)
            yield id, path, self._read(path)

    def count(self, xml_bytes: int) -> None:
        self.xml_bytes += xml_bytes
        _check_size(self.xml_bytes, MAX_XML_MEGABYTES)

    def has_images(self) -> bool:
        return bool(self._targets(self._main, "image"))

    def _kind(self) -> str:
        kinds = {"xl/workbook.xml": "XLSX", "ppt/presentation.xml": "PPTX", "content.xml": "OpenDocument"}
        return next((kind for path, kind in kinds.items() if path in self._members), "ZIP")

    def _targets(self, source: str, relation: str) -> list[str]:
        return list(dict.fromkeys(self._links(source, relation).values()))

    def _links(self, source: str, relation: str) -> dict[str, str]:
        """The parts that are there, by the id of the link to each."""
        folder, name = posixpath.split(source)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        paths = {
            link.get("Id", str(rank)): posixpath.normpath(posixpath.join(folder, link.get("Target", "")))
            for rank, link in enumerate(self._parse(listing) if listing in self._members else ())
            if link.get("Type", "").endswith(f"/{relation}")
        }
        return {id: key for id, path in paths.items() if (key := path.lstrip("/").lower()) in self._members}

    def _parse(self, path: str) -> Element:
        self.count(self._members[path].file_size)
        if b"<!ENTITY" in (xml := self._read(path)):
            raise FileRefused(notices.XML_ENTITIES())
        parser = etree.XMLParser(
            resolve_entities=False, remove_comments=True, remove_pis=True, huge_tree=True
        )
        with refusing_damage():
            return etree.fromstring(xml, parser)

    def _read(self, path: str) -> bytes:
        member = self._members[path]
        with refusing_damage(), self._archive.open(member) as part:
            # Reading no more than the declared size defeats an archive that understates it.
            return part.read(member.file_size)


@contextmanager
def refusing_damage() -> Iterator[None]:
    try:
        yield
    except _DAMAGE:
        raise FileRefused(notices.DAMAGED(format="DOCX")) from None


def _open_archive(data: bytes) -> zipfile.ZipFile:
    """A part that a damaged directory omits or misnames would otherwise pass for one that never was."""
    end = data.rfind(b"PK\x05\x06", -66_000)
    if end < 0:
        raise FileRefused(notices.TRUNCATED())
    with refusing_damage():
        archive = zipfile.ZipFile(io.BytesIO(data))
        if any(member.flag_bits & 1 for member in archive.filelist):
            raise FileRefused(notices.PASSWORD())
        if int.from_bytes(data[end + 10 : end + 12], "little") not in (len(archive.filelist), 0xFFFF):
            raise zipfile.BadZipFile
        for member in archive.filelist:
            archive.open(member).close()
    return archive


def name_of(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def attribute(element: Element | None, name: str = "val") -> str | None:
    if element is None:
        return None
    return element.get(str(element.tag).removesuffix(name_of(element)) + name)


def setting(element: Element | None, *path: str) -> str | None:
    """The `val` of a descendant, such as a paragraph's `pPr`, `pStyle`."""
    return None if element is None else attribute(element.find("/".join(f"{{*}}{step}" for step in path)))


def is_on(switch: Element | None) -> bool:
    return switch is not None and attribute(switch) not in ("0", "false", "off")


def _check_size(size: int, limit_megabytes: int) -> None:
    if size > limit_megabytes * 2**20:
        raise FileRefused(notices.EXPANDS(megabytes=-(-size // 2**20), limit=limit_megabytes))
