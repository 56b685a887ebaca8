"""PPTX files: a page for each slide, with the speaker's notes at its foot."""

import re
from itertools import groupby

from conclave_analyst.extraction.archive import Element, integer, name_of, refusing_damage
from conclave_analyst.extraction.links import linked
from conclave_analyst.extraction.marks import flat, paged
from conclave_analyst.extraction.numerals import spell
from conclave_analyst.extraction.office.drawings import DRAWN, drawing_text
from conclave_analyst.extraction.office.equations import equation_text
from conclave_analyst.extraction.office.package import Package
from conclave_analyst.extraction.pages import Opened, paginate
from conclave_analyst.extraction.pictures import UNREADABLE, Pictures
from conclave_analyst.extraction.tables import cell_text, merge, table_text
from conclave_analyst.extraction.typography import in_font, lowered, raised

_NUMBER_STYLES = {
    "alphaLc": "lowerLetter",
    "alphaUc": "upperLetter",
    "romanLc": "lowerRoman",
    "romanUc": "upperRoman",
}
_NUMBER_SHAPES = {"ParenBoth": "({})", "ParenR": "{})", "Period": "{}."}
_SCHEME = re.compile("(alpha.c|roman.c|arabic)?(.*)")
_OFF = ("0", "false")


@refusing_damage("PPTX")
def read_pptx(data: bytes) -> Opened:
    package, pictures = Package(data, "ppt/presentation.xml"), Pictures()
    listed = package.parse(package.main).iterfind("{*}sldIdLst/{*}sldId")
    slides = [_Slide(package, package.linked(package.main, each), pictures) for each in listed]
    pages = paginate([slide.text() for slide in slides], recorded=True)
    return paged(pages, pictures, [(1, slide.title) for slide in slides if slide.title])


class _Slide:
    def __init__(self, package: Package, path: str | None, pictures: Pictures) -> None:
        self._package, self._path, self._pictures = package, path or "", pictures
        self.title = ""

    def text(self) -> str:
        """A hidden slide is a blank page, so that the others keep their numbers."""
        if not self._path:
            return UNREADABLE
        if (slide := self._package.parse(self._path)).get("show") in _OFF:
            return ""
        shown = "".join(map(self._text, slide.iterfind("{*}cSld/{*}spTree")))
        parts = map(self._package.parse, self._package.links(self._path, "notesSlide").values())
        notes = (shape for part in parts for shape in part.iter("{*}sp") if _placeholder(shape) == "body")
        spoken = "".join(map(self._text, notes)).strip()
        return f"{shown}\n[Notes] {spoken}" if spoken else shown

    def _text(self, element: Element) -> str:
        match name := name_of(element):
            case "spTree" | "grpSp":
                shapes = sorted(element, key=lambda shape: not _is_title(shape))
                return "".join(self._shape(shape) for shape in shapes)
            case "txBody":
                return self._paragraphs(element)
            case "r" | "fld":
                return _run(element)
            case "p":
                runs = groupby(element, key=self._address)
                return "".join(linked("".join(map(self._text, same)), address) for address, same in runs)
            case "br":
                return "\n"
            case "tbl":
                return self._table(element)
            case "oMath":
                return equation_text(element)
            case "oleObj":
                return UNREADABLE
            case "AlternateContent":
                return next(filter(None, map(self._text, element)), "")
        if name in DRAWN:
            return drawing_text(self._package, self._path, element, self._pictures)
        return "" if name in ("pPr", "extLst") else "".join(map(self._text, element))

    def _address(self, run: Element) -> str | None:
        return self._package.address(self._path, run.find("{*}rPr/{*}hlinkClick"))

    def _shape(self, shape: Element) -> str:
        if any(each.get("hidden", "0") not in _OFF for each in shape.iterfind("*/{*}cNvPr")):
            return ""
        text = "" if _placeholder(shape) == "sldNum" else self._text(shape)
        if _is_title(shape):
            self.title = flat(text)
            return f"{self.title}\n"
        return text

    def _paragraphs(self, body: Element) -> str:
        lines: list[str] = []
        counters: dict[int, int] = {}
        for paragraph in body.iterchildren("{*}p"):
            if not (text := self._text(paragraph)).strip():
                continue
            depth = max((integer(each.get("lvl")) for each in paragraph.iterchildren("{*}pPr")), default=0)
            numbered = paragraph.find("{*}pPr/{*}buAutoNum")
            counters = {
                rank: count for rank, count in counters.items() if rank < depth + (numbered is not None)
            }
            if numbered is not None:
                counters[depth] = counters.get(depth, integer(numbered.get("startAt"), 1) - 1) + 1
                text = f"{_label(counters[depth], numbered.get('type', ''))} {text}"
            lines.append(f"{text}\n")
        return "".join(lines)

    def _table(self, table: Element) -> str:
        rows = [row.findall("{*}tc") for row in table.iterchildren("{*}tr")]
        grid = [[cell_text(self._text(cell)) for cell in row] for row in rows]
        for top, row in enumerate(rows):
            for left, cell in enumerate(row):
                if not (cell.get("hMerge") or cell.get("vMerge")):
                    merge(grid, top, left, integer(cell.get("rowSpan"), 1), integer(cell.get("gridSpan"), 1))
        return table_text(grid)


def _placeholder(shape: Element) -> str | None:
    return next((each.get("type") for each in shape.iterfind("{*}nvSpPr/{*}nvPr/{*}ph")), None)


def _is_title(shape: Element) -> bool:
    return _placeholder(shape) in ("title", "ctrTitle")


def _run(run: Element) -> str:
    text, look = run.findtext("{*}t") or "", run.find("{*}rPr")
    if look is None:
        return text
    if look.get("strike", "noStrike") != "noStrike":
        return ""
    for font in look.iterchildren("{*}latin", "{*}sym"):
        is_applied = name_of(font) == "latin"  # The symbol font draws only private-use characters.
        text = "".join(in_font(c, font.get("typeface")) if is_applied or c >= "\uf000" else c for c in text)
    shift = integer(look.get("baseline", "").partition(".")[0].rstrip("%"))
    return raised(text) if shift > 0 else lowered(text) if shift < 0 else text


def _label(number: int, scheme: str) -> str:
    style, shape = _SCHEME.findall(scheme)[0]
    return _NUMBER_SHAPES.get(shape, "{}").format(spell(number, _NUMBER_STYLES.get(style)))
