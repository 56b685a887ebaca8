"""Opens the XML parts of a DOCX, within limits. Strict and Transitional differ only in namespaces."""

import io
import posixpath
import zipfile
import zlib

from lxml import etree

from conclave_analyst.extraction import notices
from conclave_analyst.sandbox import FileRefused

MAX_XML_MEGABYTES = 64
MAX_EXPANDED_MEGABYTES = 500

_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, etree.XMLSyntaxError)

Element = etree._Element


class Package:
    def __init__(self, data: bytes) -> None:
        try:
            self._archive = zipfile.ZipFile(io.BytesIO(data))
        except _DAMAGE:
            is_cut = b"PK\x05\x06" not in data[-66_000:]
            raise FileRefused(notices.TRUNCATED() if is_cut else notices.DAMAGED(format="DOCX")) from None
        self._xml_bytes = 0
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

    def has_images(self) -> bool:
        return bool(self._targets(self._main, "image"))

    def _kind(self) -> str:
        kinds = {"xl/workbook.xml": "XLSX", "ppt/presentation.xml": "PPTX", "content.xml": "OpenDocument"}
        return next((kind for path, kind in kinds.items() if path in self._members), "ZIP")

    def _targets(self, source: str, relation: str) -> list[str]:
        folder, name = posixpath.split(source)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        paths = [
            posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip("/").lower()
            for link in (self._parse(listing) if listing in self._members else ())
            if link.get("Type", "").endswith(f"/{relation}")
        ]
        return [path for path in dict.fromkeys(paths) if path in self._members]

    def _parse(self, path: str) -> Element:
        member = self._members[path]
        self._xml_bytes += member.file_size
        _check_size(self._xml_bytes, MAX_XML_MEGABYTES)
        if member.flag_bits & 1:
            raise FileRefused(notices.PASSWORD())
        try:
            with self._archive.open(member) as part:
                # Reading no more than the declared size defeats an archive that understates it.
                xml = part.read(member.file_size)
            if b"<!ENTITY" in xml:
                raise FileRefused(notices.XML_ENTITIES())
            parser = etree.XMLParser(
                resolve_entities=False, remove_comments=True, remove_pis=True, huge_tree=True
            )
            return etree.fromstring(xml, parser)
        except _DAMAGE:
            raise FileRefused(notices.DAMAGED(format="DOCX")) from None


def name_of(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def attribute(element: Element | None, name: str = "val") -> str | None:
    if element is None:
        return None
    return element.get(str(element.tag).removesuffix(name_of(element)) + name)


def setting(element: Element | None, *path: str) -> str | None:
    """The `val` of a descendant, such as a paragraph's `pPr`, `pStyle`."""
    return None if element is None else attribute(element.find("/".join(f"{{*}}{step}" for step in path)))


def _check_size(size: int, limit_megabytes: int) -> None:
    if size > limit_megabytes * 2**20:
        raise FileRefused(notices.EXPANDS(megabytes=-(-size // 2**20), limit=limit_megabytes))
