"""ODT, ODS and ODP files."""

from conclave_analyst.extraction import notices
from conclave_analyst.extraction.archive import Archive, Element, attributes, name_of, refusing_damage
from conclave_analyst.extraction.marks import ANY_BREAK, RENDERED, flat, paged, sheets_of
from conclave_analyst.extraction.odf.styles import Styles
from conclave_analyst.extraction.odf.tables import GridBuilder
from conclave_analyst.extraction.odf.walker import Walker
from conclave_analyst.extraction.pages import Opened, paginate
from conclave_analyst.extraction.pictures import Pictures
from conclave_analyst.extraction.tables import sheet_text
from conclave_analyst.sandbox import FileRefused

FULL_PAGE_LINES, FULL_PAGE_CHARACTERS = 55, 5_000
"""Where no page turn was recorded, more than this cannot have been one page."""


class _File:
    def __init__(self, data: bytes) -> None:
        self.archive, self.styles, self.pictures = Archive(data), Styles(), Pictures()
        manifest = "meta-inf/manifest.xml"
        if manifest in self.archive and b"encryption-data" in self.archive.read(manifest):
            raise FileRefused(notices.PASSWORD())
        self.common = list(self.archive.parse("styles.xml")) if "styles.xml" in self.archive else []
        self.styles.learn(self.common)
        self.walker = Walker(self.archive, self.styles, self.pictures)

    def content(self) -> Element:
        content = self.archive.parse("content.xml")
        self.styles.learn(content.iterchildren("{*}font-face-decls", "{*}automatic-styles"))
        return content


@refusing_damage("ODT")
def read_odt(data: bytes) -> Opened:
    file = _File(data)
    # Read first, since the body's automatic styles reuse the names of the headers' own.
    edges = (edge for part in file.common for edge in part.iter("{*}header", "{*}footer", "{*}header-first"))
    margins = dict.fromkeys(
        text for edge in edges if not (text := flat(file.walker.inside(edge))).isdecimal()
    )
    marked = "".join(map(file.walker.inside, file.content().iterfind("{*}body/{*}text")))
    sheets = sheets_of(marked)
    sheets[0] += "\n\n" + "\n".join(margins)
    pages = paginate(sheets, recorded=RENDERED in marked)
    overflows = (
        page.text.count("\n") > FULL_PAGE_LINES or len(page.text) > FULL_PAGE_CHARACTERS for page in pages
    )
    if RENDERED not in marked and any(overflows):
        pages = [page.model_copy(update={"origin": "estimated"}) for page in pages]
    return paged(pages, file.pictures, file.walker.titles)


@refusing_damage("ODS")
def read_ods(data: bytes) -> Opened:
    file = _File(data)
    sheets: dict[str, str] = {}
    builder = GridBuilder(file.walker.cell)
    for element in file.archive.stream(
        "content.xml", "font-face-decls", "automatic-styles", "table-column", "table-row", "table"
    ):
        if name_of(element) in ("font-face-decls", "automatic-styles"):
            file.styles.learn([element])
        elif name_of(element) != "table":
            builder.add(element)
        else:
            own, grid, builder = attributes(element), builder.grid(), GridBuilder(file.walker.cell)
            drawn = "".join(map(file.walker.inside, element.iterchildren("{*}shapes")))
            if file.styles.look("table", own.get("style-name")).get("display") != "false":
                name = own.get("name", str(len(sheets) + 1))
                sheets[name] = f"{sheet_text(name, grid)}\n{drawn}"
    if all(text.strip() == name.strip() for name, text in sheets.items()):
        return Opened([])
    pages = paginate(list(sheets.values()), recorded=True, labels=list(sheets))
    return paged(pages, file.pictures, [(1, name) for name in sheets])


@refusing_damage("ODP")
def read_odp(data: bytes) -> Opened:
    file = _File(data)
    slides = [_slide(file, page) for page in file.content().iterfind("{*}body/*/{*}page")]
    pages = paginate([text for _, text in slides], recorded=True)
    return paged(pages, file.pictures, [(1, title) for title, _ in slides if title])


def _slide(file: _File, slide: Element) -> tuple[str, str]:
    """Its title and its text. A hidden slide is a blank page, so that the others keep their numbers."""
    if file.styles.look("drawing-page", attributes(slide).get("style-name")).get("visibility") == "hidden":
        return "", ""
    titles = [shape for shape in slide if attributes(shape).get("class") == "title"]
    title = flat("".join(file.walker.text(shape, {}) for shape in titles))
    rest = "".join(file.walker.text(shape, {}) for shape in slide if shape not in titles)
    spoken = "".join(map(file.walker.inside, slide.iterchildren("{*}notes"))).strip()
    return title, ANY_BREAK.sub("", f"{title}\n{rest.lstrip()}" + (f"\n[Notes] {spoken}" if spoken else ""))
