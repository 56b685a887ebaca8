"""Turns the XML of a DOCX into marked text, as Word shows it with every tracked change accepted."""

import re
from dataclasses import dataclass
from itertools import chain, pairwise

from conclave_analyst.extraction import notices
from conclave_analyst.extraction.archive import Element, integer, name_of
from conclave_analyst.extraction.links import field_address, linked, with_anchor, written
from conclave_analyst.extraction.marks import (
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
from conclave_analyst.extraction.office.docx_numbering import NoteNumbers, Numbering
from conclave_analyst.extraction.office.docx_ruler import Ruler
from conclave_analyst.extraction.office.docx_styles import Styles, as_shown
from conclave_analyst.extraction.office.docx_tables import declared_headings, grid_of, rows_of
from conclave_analyst.extraction.office.drawings import DRAWN, drawing_text
from conclave_analyst.extraction.office.equations import equation_text
from conclave_analyst.extraction.office.package import Package, attribute, is_on, setting
from conclave_analyst.extraction.pictures import UNREADABLE, Pictures
from conclave_analyst.extraction.tables import table_text
from conclave_analyst.extraction.typography import in_font
from conclave_analyst.sandbox import FileRefused

_SECTION_BREAKS = {"continuous": "", "nextColumn": "", "oddPage": ODD, "evenPage": EVEN}
_CHARACTERS = {"tab": "\t", "ptab": "\t", "cr": "\n", "noBreakHyphen": "-", "object": UNREADABLE}
_SKIPPED = {"del", "moveFrom", "pPr", "rPr", "sectPr", "sdtPr", "tblPr", "tcPr", "rt"}
_NESTING = ("{*}tc", "{*}txbxContent", "{*}footnote", "{*}endnote", "{*}hdr", "{*}ftr")
_SYMBOL_CODE = re.compile("[Ff]0[0-9A-Fa-f]{2}|[0-9A-Ca-c]?[0-9A-Fa-f]{2,3}")


@dataclass
class _Field:
    instruction: str = ""
    shown: str | None = None
    """None while we are in its instruction, which Word does not show."""


class Walker:
    def __init__(self, package: Package, body: Element, imports: dict[str, str], pictures: Pictures) -> None:
        self._package, self._imports, self._pictures = package, imports, pictures
        self.titles: list[tuple[int, str]] = []
        self._styles = Styles(package, body)
        self._numbering = Numbering(package, self._styles)
        self._notes = {
            (kind, attribute(note, "id")): note
            for kind in ("footnote", "endnote")
            for part in package.parts(f"{kind}s")
            for note in part
        }
        # How a section opens is written at its end, so each break takes its kind from the next one.
        sections = [*body.iterfind(".//{*}p/{*}pPr/{*}sectPr"), *body.iterfind("{*}sectPr")]
        self._section_breaks = {
            ending: _SECTION_BREAKS.get(setting(following, "type") or "", FRESH)
            for ending, following in pairwise(sections)
        }
        self._note_numbers = NoteNumbers(package, sections)
        self._ruler = Ruler(self._styles, next(iter(sections), None))
        self._fields: list[_Field] = []
        self._paths = {"document": package.main} | {
            kind: path
            for kind in ("footnotes", "endnotes")
            for path in package.links(package.main, kind).values()
        }

    def inside(self, element: Element) -> str:
        return "".join(self._text(child) for child in element)

    def _text(self, element: Element) -> str:
        match name := name_of(element):
            case "t":
                return element.text or ""
            case "r":
                return self._run(element)
            case "p":
                return self._paragraph(element)
            case "tbl":
                return self._table(element)
            case "br":
                return self._page_turn(FORCED) if attribute(element, "type") == "page" else "\n"
            case "lastRenderedPageBreak":
                return self._page_turn(RENDERED)
            case "sym":
                return _symbol(element)
            case "oMath":
                return equation_text(element)
            case "oMathPara":
                return "\n".join(map(equation_text, element.iterchildren("{*}oMath")))
            case "footnoteReference" | "endnoteReference":
                return self._note(name.removesuffix("Reference"), element)
            case "txbxContent":
                return "\n" + ANY_BREAK.sub("", self.inside(element))
            case "fldChar":
                return self._field_edge(element)
            case "instrText" if self._fields:
                self._fields[-1].instruction += element.text or ""
            case "fldSimple":
                return linked(self.inside(element), field_address(attribute(element, "instr") or ""))
            case "hyperlink":
                return linked(self.inside(element), self._address(element))
            case "ffData":
                return _choice(element)
            case "altChunk":
                return self._imported(element)
            case "AlternateContent":  # The same content, once for each generation of Word.
                return next(filter(None, map(self.inside, element)), "")
        if name in DRAWN:
            return self._drawing(element)
        return "" if name in _SKIPPED else _CHARACTERS.get(name) or self.inside(element)

    def _run(self, run: Element) -> str:
        if (look := self._styles.look(run)) is None:
            kept = run.iterchildren("{*}lastRenderedPageBreak", "{*}fldChar")
            return "".join(ANY_BREAK.findall("".join(map(self._text, kept))))
        return "".join(
            self._shown(as_shown(child.text or "", look)) if name_of(child) == "t" else self._text(child)
            for child in run
        )

    def _shown(self, text: str) -> str:
        if any(field.shown is None for field in self._fields):
            return ""
        for field in self._fields:
            field.shown = f"{field.shown}{text}"
        return text

    def _address(self, link: Element) -> str | None:
        source = self._paths.get(name_of(link.getroottree().getroot()))
        return source and with_anchor(self._package.address(source, link), attribute(link, "anchor"))

    def _paragraph(self, paragraph: Element) -> str:
        text, self._fields = self.inside(paragraph), []
        mark = self._styles.of_run(paragraph.find("{*}pPr"), paragraph)
        if "del" in mark or "moveFrom" in mark or (is_on(mark.get("vanish")) and not flat(text)):
            return text
        is_struck_out = not flat(text) and paragraph.find(".//{*}t") is not None
        if (label := self._numbering.next_label(paragraph)) and not is_struck_out:
            start = len(text) - len(text.lstrip(FORCED + RENDERED))
            text = f"{text[:start]}{label} {text[start:]}"
        properties = self._styles.of_paragraph(paragraph)
        level = integer(attribute(properties.get("outlineLvl")), 9)
        if 0 <= level < 9 and (title := flat(MARKED_NOTE.sub("", text))):
            self.titles.append((level + 1, title))
        before = self._page_turn(FRESH) if is_on(properties.get("pageBreakBefore")) else ""
        overflow = "" if _is_nested(paragraph) else self._ruler.paragraph(paragraph, text)
        return f"{before}{overflow}{text}\n{self._section_end(paragraph.find('{*}pPr/{*}sectPr'))}"

    def _table(self, table: Element) -> str:
        rows = rows_of(table)
        grid = grid_of(rows, self.inside)
        for row, cells in zip(rows, grid, strict=True):
            if cells and not _is_nested(table):
                cells[0] = self._ruler.row(row, cells) + cells[0]
        return table_text(grid, declared_headings(rows))

    def _page_turn(self, mark: str) -> str:
        self._ruler.turn_page()
        self._note_numbers.turn_page()
        return mark

    def _section_end(self, section: Element | None) -> str:
        if section is None:
            return ""
        self._note_numbers.end_section()
        mark = self._section_breaks.get(section, "")
        return mark and self._page_turn(mark)

    def _field_edge(self, edge: Element) -> str:
        kind = attribute(edge, "fldCharType")
        if kind == "begin":
            self._fields.append(_Field())
        elif self._fields and kind == "separate":
            self._fields[-1].shown = ""
        elif self._fields:
            field = self._fields.pop()
            return written(field.shown or "", field_address(field.instruction))
        return self.inside(edge)

    def _drawing(self, element: Element) -> str:
        """The pictures of headers and footers are the letterhead."""
        if name_of(element.getroottree().getroot()) != "document":
            return "" if _has_ancestor(element, "{*}hdr", "{*}ftr") else UNREADABLE
        return drawing_text(self._package, self._package.main, element, self._pictures)

    def _imported(self, chunk: Element) -> str:
        if (text := self._imports.get(str(next(iter(chunk.values()), "")))) is None:
            raise FileRefused(notices.UNCONVERTED())
        self._package.count(len(text))
        return text

    def _note(self, kind: str, call: Element) -> str:
        """A note that is called by a sign of the author's choice takes no number."""
        if (note := self._notes.pop((kind, attribute(call, "id")), None)) is None:
            return ""
        if attribute(call, "customMarkFollows") in ("1", "true", "on"):
            label = "".join("".join(sign.text or "" for sign in call.itersiblings("{*}t")).split()) or "*"
        else:
            label = self._note_numbers.next_label(kind)
        return f"{NOTE}{label} {flat(self.inside(note))}{NOTE}"


def _has_ancestor(element: Element, *tags: str) -> bool:
    return next(element.iterancestors(*tags), None) is not None


def _is_nested(element: Element) -> bool:
    return _has_ancestor(element, *_NESTING)


def _symbol(symbol: Element) -> str:
    code = attribute(symbol, "char") or ""
    shown = in_font(chr(int(code, 16)), attribute(symbol, "font")) if _SYMBOL_CODE.fullmatch(code) else ""
    return shown if shown.isprintable() else "\ufffd"


def _choice(field: Element) -> str:
    """A form's tick box or drop-down list, whose value is in no run."""
    if (box := field.find("{*}checkBox")) is not None:
        state = next(chain(box.iterfind("{*}checked"), box.iterfind("{*}default")), None)
        return "☒" if is_on(state) else "☐"
    chosen = setting(field, "ddList", "result") or setting(field, "ddList", "default") or "0"
    entries = enumerate(field.iterfind("{*}ddList/{*}listEntry"))
    return next((attribute(entry) or "" for rank, entry in entries if str(rank) == chosen), "")
