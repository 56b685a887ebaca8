"""DOCX files: the body becomes one marked string, which is then cut into pages."""

from collections.abc import Iterator

from conclave_analyst.extraction import notices
from conclave_analyst.extraction.archive import integer, refusing_damage
from conclave_analyst.extraction.marks import ANY_BREAK, FRESH, RENDERED, flat, paged, sheets_of
from conclave_analyst.extraction.office.docx_ruler import OVERFLOW
from conclave_analyst.extraction.office.docx_walker import Walker
from conclave_analyst.extraction.office.package import Package
from conclave_analyst.extraction.pages import Opened, clean, paginate
from conclave_analyst.extraction.pictures import Pictures
from conclave_analyst.extraction.text import looks_like_text
from conclave_analyst.sandbox import FileRefused
from conclave_shared.text.decoding import DOCUMENT_CODE_PAGES, decode


@refusing_damage("DOCX")
def read_docx(data: bytes) -> Opened:
    package, pictures = Package(data), Pictures()
    body = package.body()
    walker = Walker(package, body, dict(_imports(package, pictures)), pictures)
    marked = walker.inside(body)
    titles = list(walker.titles)
    recorded = RENDERED in marked or _counted_pages(package) == len(sheets_of(marked))
    sheets, exact = (sheets_of(marked), None) if recorded else _estimated_sheets(marked)
    margins = (flat(walker.inside(part)) for part in package.parts("header") + package.parts("footer"))
    sheets[0] += "\n\n" + "\n".join(dict.fromkeys(margin for margin in margins if not margin.isdecimal()))
    pages = paginate(sheets, recorded=recorded)
    if exact is not None:
        pages[exact:] = [page.model_copy(update={"origin": "estimated"}) for page in pages[exact:]]
    return paged(pages, pictures, titles)


def _estimated_sheets(marked: str) -> tuple[list[str], int | None]:
    """Also how many come before the first that overflows. Where the author typed breaks, only those count."""
    sheets = sheets_of(marked)
    exact = next((rank for rank, sheet in enumerate(sheets) if OVERFLOW in sheet), None)
    return (sheets if ANY_BREAK.search(marked) else sheets_of(marked.replace(OVERFLOW, FRESH))), exact


def _counted_pages(package: Package) -> int | None:
    """A program that fills a template leaves the template's statistics, which count no word."""
    if "docprops/app.xml" not in package:
        return None
    statistics = package.parse("docprops/app.xml")
    return integer(statistics.findtext("{*}Pages")) if integer(statistics.findtext("{*}Words")) else None


def _imports(package: Package, pictures: Pictures) -> Iterator[tuple[str, str]]:
    """By the id of its link, the text of each file that Word merges into the body on opening."""
    for id, path in package.links(package.main, "aFChunk").items():
        package.count(len(content := package.read(path)))
        if content.startswith(b"PK\x03\x04"):
            inner = Package(content)
            body = inner.body()
            yield id, Walker(inner, body, {}, pictures).inside(body)
            package.count(inner.xml_bytes)
        else:
            yield id, clean(_imported_text(path, content, pictures)) + "\n"


def _imported_text(path: str, content: bytes, pictures: Pictures) -> str:
    from conclave_analyst.extraction.html import shown_text
    from conclave_analyst.extraction.mail import archived_page

    text = decode(content, DOCUMENT_CODE_PAGES)
    if text.startswith("{\\rtf") or not looks_like_text(content[:4096]):
        raise FileRefused(notices.UNCONVERTED())
    return text if path.endswith(".txt") else shown_text(archived_page(content) or text, pictures)
