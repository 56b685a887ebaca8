"""A Word file whose parts can be changed and saved, with the others left byte for byte."""

import io
import posixpath
import zipfile

from lxml import etree

from conclave_analyst.extraction.archive import Element
from conclave_analyst.extraction.office.package import Package

KEEP_SPACES = "{http://www.w3.org/XML/1998/namespace}space"

_NO_LINKS = '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"/>'
_NO_TYPES = '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"/>'
# Strict and Transitional files name the same relationship under different addresses.
_STRICT_LINKS = "http://purl.oclc.org/ooxml/officeDocument/relationships"
_TRANSITIONAL_LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_PART_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.{}+xml"


class EditablePackage(Package):
    def __init__(self, data: bytes) -> None:
        self._opened: dict[str, Element] = {}
        super().__init__(data)

    def part(self, kind: str) -> Element:
        """The part that holds `comments`, `footnotes`, `styles` or `numbering`, created if there is none."""
        if existing := self.parts(kind):
            return existing[0]
        namespace = etree.QName(self.body()).namespace or ""
        path = posixpath.join(posixpath.dirname(self.main), f"{kind}.xml")
        self._opened[path] = etree.Element(f"{{{namespace}}}{kind}", nsmap={"w": namespace})
        links = _STRICT_LINKS if "purl.oclc.org" in namespace else _TRANSITIONAL_LINKS
        link = {"Type": f"{links}/{kind}", "Id": f"rIdConclave{kind}", "Target": f"{kind}.xml"}
        _put(self.relationships(self.main), "Relationship", **link)
        self._listings.clear()
        self.declare(path, _PART_TYPE.format(kind))
        return self._opened[path]

    def relationships(self, source: str) -> Element:
        folder, name = posixpath.split(source)
        return self._listing(posixpath.join(folder, "_rels", f"{name}.rels"), _NO_LINKS)

    def declare(self, path: str, content_type: str) -> None:
        _put(
            self._listing("[content_types].xml", _NO_TYPES),
            "Override",
            PartName=f"/{path}",
            ContentType=content_type,
        )

    def __contains__(self, path: str) -> bool:
        return path in self._opened or super().__contains__(path)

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
        if path not in self:
            self._opened[path] = etree.fromstring(empty)
        return self.parse(path)

    def parse(self, path: str) -> Element:
        if path not in self._opened:
            self._opened[path] = super().parse(path)
        return self._opened[path]


def _put(listing: Element, tag: str, **attributes: str) -> None:
    """Add an entry in place of any that has the same first attribute, left by a part since removed."""
    key, value = next(iter(attributes.items()))
    for stale in [entry for entry in listing if entry.get(key, "").lower() == value.lower()]:
        listing.remove(stale)
    etree.SubElement(listing, f"{{{etree.QName(listing).namespace}}}{tag}", attributes)


def element(like: Element, name: str, *children: Element, **attributes: str) -> Element:
    """An element in the namespace of `like`, be it Strict or Transitional."""
    namespace = f"{{{etree.QName(like).namespace}}}"
    made = etree.Element(namespace + name, {namespace + key: value for key, value in attributes.items()})
    made.extend(children)
    return made
