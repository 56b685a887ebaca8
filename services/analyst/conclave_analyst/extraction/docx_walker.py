"""Turns the XML of a DOCX into marked text, as Word shows it with every tracked change accepted."""

from collections.abc import Iterator
from itertools import chain, pairwise, zip_longest

from conclave_analyst.extraction import notices
from conclave_analyst.extraction.docx_marks import (
    ANY_BREAK,
    EVEN,
    FORCED,
    FRESH,
    MARKED_NOTE,
    NOTE,
    ODD,
    RENDERED,
    flat,
)
from conclave_analyst.extraction.docx_package import (
    Element,
    Package,
    attribute,
    is_on,
    name_of,
    setting,
)
from conclave_analyst.extraction.docx_styles import Styles
from conclave_analyst.sandbox import FileRefused

_SECTION_BREAKS = {"continuous": "", "nextColumn": "", "oddPage": ODD, "evenPage": EVEN}
_CHARACTERS = {"tab": "\t", "ptab": "\t", "cr": "\n", "noBreakHyphen": "-", "lastRenderedPageBreak": RENDERED}
_SYMBOLS = {"F0FE": "☒", "F0FD": "☒", "F078": "☒", "F0A8": "☐", "F06F": "☐", "F071": "☐", "F0FC": "✓"}
_SKIPPED = {"del", "moveFrom", "pPr", "rPr", "sectPr", "sdtPr", "tblPr", "tcPr", "rt"}


class Walker:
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
                return "\n" + ANY_BREAK.sub("", self.inside(element))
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
        if (level := self._styles.heading_level(paragraph)) and (title := flat(MARKED_NOTE.sub("", text))):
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
        return f"{NOTE}{self._note_count} {flat(self.inside(note))}{NOTE}"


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
