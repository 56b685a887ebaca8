"""The linked parts of a DOCX, XLSX or PPTX. Strict and Transitional differ only in namespaces."""

import posixpath

from conclave_analyst.extraction import notices
from conclave_analyst.extraction.archive import Archive, Element, name_of
from conclave_analyst.sandbox import FileRefused


class Package(Archive):
    def __init__(self, data: bytes, usual_main: str = "word/document.xml") -> None:
        super().__init__(data)
        self._listings: dict[str, list[dict[str, str]]] = {}
        self._addresses: dict[str, dict[str | None, str]] = {}
        self.main = next(iter(self.links("", "officeDocument").values()), usual_main)

    def body(self) -> Element:
        """Of a DOCX."""
        if (body := self.parse(self.main).find("{*}body")) is None:
            raise FileRefused(notices.DAMAGED(format="DOCX"))
        return body

    def parts(self, relation: str) -> list[Element]:
        """The main part's `footnotes`, `styles`, `header`..."""
        return [self.parse(path) for path in dict.fromkeys(self.links(self.main, relation).values())]

    def links(self, source: str, relation: str) -> dict[str, str]:
        """The paths of the parts that are there, by the id of the link to each."""
        return {
            link["Id"]: link["path"] for link in self._links(source) if link["Type"].endswith(f"/{relation}")
        }

    def linked(self, source: str, element: Element | None, name: str = "id") -> str | None:
        """The path of the part that this attribute of an element of `source` links to."""
        id = _link_id(element, name)
        return next((link["path"] for link in self._links(source) if link["Id"] == id), None)

    def address(self, source: str, element: Element | None) -> str | None:
        """Where an element of `source` leads, outside the file."""
        if (id := _link_id(element, "id")) is None:
            return None
        if source not in self._addresses:
            self._addresses[source] = {
                link.get("Id"): link.get("Target", "") for link in self._listed(source)
            }
        return self._addresses[source].get(id)

    def _listed(self, source: str) -> list[Element]:
        folder, name = posixpath.split(source)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        return list(self.parse(listing)) if listing in self else []

    def _links(self, source: str) -> list[dict[str, str]]:
        if source not in self._listings:
            self._listings[source] = [
                {"Id": link.get("Id", str(rank)), "Type": link.get("Type", ""), "path": path}
                for rank, link in enumerate(self._listed(source))
                if (path := _resolved(posixpath.dirname(source), link.get("Target", ""))) in self
            ]
        return self._listings[source]


def _link_id(element: Element | None, name: str) -> str | None:
    pairs = () if element is None else element.items()
    return next((str(value) for key, value in pairs if str(key).endswith(f"}}{name}")), None)


def _resolved(folder: str, target: str) -> str:
    return posixpath.normpath(posixpath.join(folder, target)).lstrip("/").lower()


def attribute(element: Element | None, name: str = "val") -> str | None:
    if element is None:
        return None
    return element.get(str(element.tag).removesuffix(name_of(element)) + name)


def setting(element: Element | None, *path: str) -> str | None:
    """The `val` of a descendant, such as a paragraph's `pPr`, `pStyle`."""
    return None if element is None else attribute(element.find("/".join(f"{{*}}{step}" for step in path)))


def is_on(switch: Element | None) -> bool:
    return switch is not None and attribute(switch) not in ("0", "false", "off")
