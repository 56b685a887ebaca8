"""DOCX files: the body becomes one marked string, which is then cut into pages."""

from collections.abc import Iterable, Iterator

from conclave_analyst.extraction import notices
from conclave_analyst.extraction.docx_imports import imported_text
from conclave_analyst.extraction.docx_marks import RENDERED, flat, sheets_of
from conclave_analyst.extraction.docx_package import (
    Package,
    refusing_damage,
)
from conclave_analyst.extraction.docx_walker import Walker
from conclave_analyst.extraction.pages import Contents, Heading, Page, paginate
from conclave_analyst.sandbox import FileRefused


@refusing_damage()
def read_docx(data: bytes) -> tuple[Contents, list[Page]]:
    package = Package(data)
    body = package.body()
    walker = Walker(package, body, dict(_imports(package)))
    marked = walker.inside(body)
    titles = list(walker.titles)
    sheets = sheets_of(marked)
    if package.has_images() and not any(sheet.strip() for sheet in sheets):
        raise FileRefused(notices.ONLY_IMAGES())
    margins = (flat(walker.inside(part)) for part in package.parts("header") + package.parts("footer"))
    sheets[0] += "\n\n" + "\n".join(dict.fromkeys(margin for margin in margins if not margin.isdecimal()))
    pages = paginate(sheets, recorded=RENDERED in marked)
    return Contents(page_count=len(pages), headings=tuple(_locate(titles, pages))), pages


def _imports(package: Package) -> Iterator[tuple[str, str]]:
    for id, path, content in package.imports():
        if content.startswith(b"PK\x03\x04"):
            inner = Package(content)
            body = inner.body()
            yield id, Walker(inner, body, {}).inside(body)
            package.count(inner.xml_bytes)
        else:
            yield id, imported_text(path, content) + "\n"


def _locate(titles: Iterable[tuple[int, str]], pages: list[Page]) -> Iterator[Heading]:
    lines = [(number, flat(line)) for number, page in enumerate(pages, 1) for line in page.text.split("\n")]
    texts, position = [text for _, text in lines], 0
    for level, title in titles:
        try:
            position = texts.index(title, position) + 1
        except ValueError:
            continue
        yield Heading(page=lines[position - 1][0], level=level, title=title)
