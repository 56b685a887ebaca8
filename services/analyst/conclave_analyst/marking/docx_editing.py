"""A Word file whose parts can be changed and saved, with the others left byte for byte."""

import io
import posixpath
import zipfile

from lxml import etree

from conclave_analyst.extraction.archive import Element
from conclave_analyst.extraction.office.package import Package

_NO_LINKS = '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"/>'
_NO_TYPES = '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"/>'
# Strict and Transitional files name the same relationship under different addresses.
_STRICT_LINKS = "http://purl.oclc.org/ooxml/officeDocument/relationships"
_TRANSITIONAL_LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_COMMENTS_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.comments+xml"


class EditablePackage(Package):
    def __init__(self, data: bytes) -> None:
        self._opened: dict[str, Element] = {}
        super().__init__(data)

    def comments(self) -> Element:
        """The part that holds comments, created if the file has none."""
        if existing := self.parts("comments"):
            return existing[0]
        namespace = etree.QName(self.body()).namespace or ""
        folder, main = posixpath.split(self.main)
        path = posixpath.join(folder, "comments.xml")
        self._opened[path] = etree.Element(f"{{{namespace}}}comments", nsmap={"w": namespace})
        links = _STRICT_LINKS if "purl.oclc.org" in namespace else _TRANSITIONAL_LINKS
        listing = self._listing(posixpath.join(folder, "_rels", f"{main}.rels"), _NO_LINKS)
        _put(listing, "Relationship", Type=f"{links}/comments", Id="rIdConclave", Target="comments.xml")
        self._listings.clear()
        types = self._listing("[content_types].xml", _NO_TYPES)
        _put(types, "Override", ContentType=_COMMENTS_TYPE, PartName=f"/{path}")
        return self._opened[path]

    def save(self) -> bytes:
        output = io.BytesIO()
        with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
            for path in dict.fromkeys([*self._members, *self._opened]):
                name = self._members[path].filename if path in self._members else path
                archive.writestr(name, self._content(path))
        return output.getvalue()

    def _content(self, path: str) -> bytes:
        if path not in self._opened:
            return self.read(path)
        return etree.tostring(self._opened[path], xml_declaration=True, encoding="UTF-8", standalone=True)

    def _listing(self, path: str, empty: str) -> Element:
        if path not in self._members:
            self._opened[path] = etree.fromstring(empty)
        return self.parse(path)

    def parse(self, path: str) -> Element:
        if path not in self._opened:
            self._opened[path] = super().parse(path)
        return self._opened[path]


def _put(listing: Element, tag: str, **attributes: str) -> None:
    """Add an entry in place of any that has the same first attribute, left by a part since removed."""
    key, value = next(iter(attributes.items()))
    for stale in [entry for entry in listing if entry.get(key) == value]:
        listing.remove(stale)
    etree.SubElement(listing, f"{{{etree.QName(listing).namespace}}}{tag}", attributes)
