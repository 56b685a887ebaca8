"""DOCX files, read from their XML as Word shows them with every tracked change accepted.

The body first becomes one string in which control characters, which XML cannot hold, mark breaks, notes
and headings. That string is then cut into pages.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise, zip_longest

from conclave_analyst.extraction import notices
from conclave_analyst.extraction.docx_imports import imported_text
from conclave_analyst.extraction.docx_package import (
    Element,
    Package,
    attribute,
    is_on,
    name_of,
    refusing_damage,
    setting,
)
from conclave_analyst.extraction.docx_styles import Styles
from conclave_analyst.extraction.pages import Contents, Heading, Page, clean, paginate
from conclave_analyst.sandbox import FileRefused

FORCED, FRESH, RENDERED, ODD, EVEN, NOTE = "\x01", "\x02", "\x03", "\x04", "\x05", "\x06"
"""A typed break; a paragraph that must open a page; where Word's last layout turned the page; a section
that must open on an odd or an even page; both ends of a note."""

_BREAK = re.compile(f"([{FORCED}{FRESH}{RENDERED}{ODD}{EVEN}])")
_NOTE = re.compile(f"{NOTE}([^{NOTE}]*){NOTE}")
_SECTION_BREAKS = {"continuous": "", "nextColumn": "", "oddPage": ODD, "evenPage": EVEN}
_CHARACTERS = {"tab": "\t", "ptab": "\t", "cr": "\n", "noBreakHyphen": "-", "lastRenderedPageBreak": RENDERED}
_SYMBOLS = {"F0FE": "☒", "F0FD": "☒", "F078": "☒", "F0A8": "☐", "F06F": "☐", "F071": "☐", "F0FC": "✓"}
_SKIPPED = {"del", "moveFrom", "pPr", "rPr", "sectPr", "sdtPr", "tblPr", "tcPr", "rt"}


@refusing_damage()
def read_docx(data: bytes) -> tuple[Contents, list[Page]]:
    package = Package(data)
    body = package.body()
    walker = _Walker(package, body, dict(_imports(package)))
    marked = walker.inside(body)
    titles = list(walker.titles)
    sheets = [_with_notes_last(sheet) for sheet in _sheets(marked)]
    if package.has_images() and not any(sheet.strip() for sheet in sheets):
        raise FileRefused(notices.ONLY_IMAGES())
    margins = (_flat(walker.inside(part)) for part in package.parts("header") + package.parts("footer"))
    sheets[0] += "\n\n" + "\n".join(dict.fromkeys(margin for margin in margins if not margin.isdecimal()))
    pages = paginate(sheets, recorded=RENDERED in marked)
    return Contents(page_count=len(pages), headings=tuple(_locate(titles, pages))), pages


def _imports(package: Package) -> Iterator[tuple[str, str]]:
    for id, path, content in package.imports():
        if content.startswith(b"PK\x03\x04"):
            inner = Package(content)
            body = inner.body()
            yield id, _Walker(inner, body, {}).inside(body)
            package.count(inner.xml_bytes)
        else:
            yield id, imported_text(path, content) + "\n"


class _Walker:
    def __init__(self, package: Package, body: Element, imports: dict[str, str]) -> None:
        self._package, self._imports = package, imports
        self.titles: list[tuple[int, str]] = []
        self._styles = Styles(package)
        self._notes = {
            (f"{kind}Reference", attribute(note, "id")): note
            for kind in ("footnote", "endnote")
            for part in package.parts(f"{kind}s")
            for note in part
        }
        self._note_count = 0
        # How a section opens is written at its end, so each break takes its kind from the next one.
        sections = [*body.iterfind(".//{*}p/{*}pPr/{*}sectPr"), *body.iterfind("{*}sectPr")]
        self._section_breaks = {
            ending: _SECTION_BREAKS.get(setting(following, "type") or "", FRESH)
            for ending, following in pairwise(sections)
        }

    def inside(self, element: Element) -> str:
        return "".join(self._text(child) for child in element)

    def _text(self, element: Element) -> str:
        match name := name_of(element):
            case "t":
                return element.text or ""
            case "p":
                return self._paragraph(element)
            case "tr":
                return "" if element.find("{*}trPr/{*}del") is not None else _row(list(self._cells(element)))
            case "br":
                return FORCED if attribute(element, "type") == "page" else "\n"
            case "sym":
                return _SYMBOLS.get((attribute(element, "char") or "").upper(), "")
            case "footnoteReference" | "endnoteReference":
                return self._note(self._notes.pop((name, attribute(element, "id")), None))
            case "txbxContent":
                return "\n" + _BREAK.sub("", self.inside(element))
            case "ffData":
                return _choice(element)
            case "altChunk":
                return self._imported(element)
            case "AlternateContent":  # The same content, once for each generation of Word.
                return next(filter(None, map(self.inside, element)), "")
        return "" if name in _SKIPPED else _CHARACTERS.get(name) or self.inside(element)

    def _paragraph(self, paragraph: Element) -> str:
        text = self.inside(paragraph)
        if any(paragraph.find(f"{{*}}pPr/{{*}}rPr/{{*}}{gone}") is not None for gone in ("del", "moveFrom")):
            return text
        if number := self._styles.next_number(paragraph):
            start = len(text) - len(text.lstrip(FORCED + RENDERED))
            text = f"{text[:start]}{number} {text[start:]}"
        if (level := self._styles.heading_level(paragraph)) and (title := _flat(_NOTE.sub("", text))):
            self.titles.append((level, title))
        section = paragraph.find("{*}pPr/{*}sectPr")
        before = FRESH if self._styles.starts_page(paragraph) else ""
        return f"{before}{text}\n{'' if section is None else self._section_breaks.get(section, '')}"

    def _cells(self, row: Element) -> Iterator[str]:
        for child in row:
            if name_of(child) != "tc":
                yield from self._cells(child)
                continue
            yield " ".join(self.inside(child).split())
            span = setting(child, "tcPr", "gridSpan") or ""
            yield from [""] * (int(span[:2]) - 1 if span.isdecimal() else 0)

    def _imported(self, chunk: Element) -> str:
        if (text := self._imports.get(str(next(iter(chunk.values()), "")))) is None:
            raise FileRefused(notices.UNCONVERTED())
        self._package.count(len(text))
        return text

    def _note(self, note: Element | None) -> str:
        if note is None:
            return ""
        self._note_count += 1
        return f"{NOTE}{self._note_count} {_flat(self.inside(note))}{NOTE}"


def _choice(field: Element) -> str:
    """A form's tick box or drop-down list, whose value is in no run."""
    if (box := field.find("{*}checkBox")) is not None:
        state = next(chain(box.iterfind("{*}checked"), box.iterfind("{*}default")), None)
        return "☒" if is_on(state) else "☐"
    chosen = setting(field, "ddList", "result") or setting(field, "ddList", "default") or "0"
    entries = enumerate(field.iterfind("{*}ddList/{*}listEntry"))
    return next((attribute(entry) or "" for rank, entry in entries if str(rank) == chosen), "")


def _row(cells: list[str]) -> str:
    """Cells between tabs. Word marks one page turn in every cell that it crosses."""
    opens_page = bool(cells) and cells[0].lstrip(FRESH).startswith(RENDERED)
    if opens_page:
        cells = [cell.lstrip(FRESH).removeprefix(RENDERED) for cell in cells]
    lines = zip_longest(*(cell.split(RENDERED) for cell in cells), fillvalue="")
    return RENDERED * opens_page + RENDERED.join("\t".join(line) + "\n" for line in lines)


def _sheets(marked: str) -> list[str]:
    first, *rest = _BREAK.split(marked)
    sheets, previous = [first], RENDERED
    for mark, text in zip(rest[::2], rest[1::2], strict=True):
        # A break and the page turn that Word recorded for it are one.
        is_repeat = previous == mark == RENDERED and "\n" in sheets[-1]
        if mark == FORCED or sheets[-1].strip() or is_repeat:
            sheets.append("")
        if mark == (EVEN if len(sheets) % 2 else ODD):
            sheets.append("")
        sheets[-1] += text
        previous = mark
    return sheets


def _with_notes_last(sheet: str) -> str:
    """Each note goes to the foot of its page, and recalls the words that it followed."""
    body, notes = "", []
    pieces = _NOTE.split(sheet)
    for text, note in zip_longest(pieces[::2], pieces[1::2]):
        body += text
        if note is not None:
            number, _, content = note.partition(" ")
            notes.append(f"[{number}: …{' '.join(body[-80:].split()[-3:])}] {content}")
    return "\n".join([body, *notes])


def _flat(marked: str) -> str:
    return " ".join(clean(marked).split())


def _locate(titles: Iterable[tuple[int, str]], pages: list[Page]) -> Iterator[Heading]:
    lines = [(number, _flat(line)) for number, page in enumerate(pages, 1) for line in page.text.split("\n")]
    texts, position = [text for _, text in lines], 0
    for level, title in titles:
        try:
            position = texts.index(title, position) + 1
        except ValueError:
            continue
        yield Heading(page=lines[position - 1][0], level=level, title=title)
