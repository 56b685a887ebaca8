"""Web pages as a browser shows them before any script runs."""

import base64
import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import partial

from lxml import etree

from conclave_analyst.extraction.archive import Element, integer, refusing_damage
from conclave_analyst.extraction.html_styles import Cascade, Declarations, is_gone
from conclave_analyst.extraction.links import linked
from conclave_analyst.extraction.marks import flat, flowing
from conclave_analyst.extraction.mathml import formula_text
from conclave_analyst.extraction.numerals import BY_EXAMPLE, spell
from conclave_analyst.extraction.pages import Opened
from conclave_analyst.extraction.pictures import UNREADABLE, Pictures
from conclave_analyst.extraction.tables import MAX_COLUMNS, Grid, cell_text, merge, table_text
from conclave_analyst.extraction.typography import in_font, lowered, raised
from conclave_shared.text.decoding import DOCUMENT_CODE_PAGES, decode

SQUARE_POINTS_PER_PIXEL = 0.75**2
SMALLEST_PICTURE_BYTES = 4_000
"""For a picture whose size on the page is not given."""
MISSED_PICTURE_PIXELS = 120_000
"""A picture this large that is not in the file leaves its page not fully read."""

_UNSEEN = {
    *("head", "title", "script", "style", "template", "del", "s", "strike", "datalist", "rt", "desc"),
    "iframe",
}
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_BLOCKS = {
    *("address", "article", "aside", "blockquote", "caption", "center", "dd", "details", "div", "dl", "dt"),
    *("fieldset", "figcaption", "figure", "footer", "form", "header", "hr", "legend", "li", "main", "nav"),
    *("ol", "p", "section", "summary", "table", "td", "text", "th", "tr", "ul", *_HEADINGS),
}
_LIST_STYLES = BY_EXAMPLE | {"lower-alpha": "lowerLetter", "upper-alpha": "upperLetter"}
_LIST_STYLES |= {"lower-roman": "lowerRoman", "upper-roman": "upperRoman", "none": "none"}
_BLANKS = re.compile("[ \t\r\n\f]+")
_LINE_EDGES = re.compile(" *\n[ \n]*")
_SMALLER = re.compile(r"smaller|[5-8]\d%|0?\.[5-8]\d*em")
_PRIVATE_USE = re.compile("[\uf000-\uf0ff]+")
_CHARSET = re.compile(rb"""<meta[^>]+charset=["']?([\w-]+)""", re.IGNORECASE)


@refusing_damage("HTML")
def read_html(data: bytes) -> Opened:
    declared = [name.decode() for name in _CHARSET.findall(data[:4096])]
    walker = _Walker(decode(data, declared[:1] or DOCUMENT_CODE_PAGES), pictures := Pictures(), {})
    return flowing(walker.whole(), pictures, walker.titles)


def shown_text(html: str, pictures: Pictures, enclosed: Mapping[str, bytes] | None = None) -> str:
    """As marked text. `enclosed` holds a message's pictures, by address."""
    return _Walker(html, pictures, enclosed or {}).whole()


class _Walker:
    def __init__(self, html: str, pictures: Pictures, enclosed: Mapping[str, bytes]) -> None:
        parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
        # A browser shows what follows these end tags, and the parser would drop it.
        whole = re.sub(r"(?i)</(html|body)\s*>", "", html) + "<p></p>"
        self._root = etree.fromstring(whole.encode(errors="replace"), parser)
        self._cascade, self._pictures, self._enclosed = Cascade(self._root), pictures, enclosed
        self._counters: dict[Element, int] = {}
        self.titles: list[tuple[int, str]] = []

    def whole(self) -> str:
        return re.sub("  +", " ", _LINE_EDGES.sub("\n", self._inside(self._root))).strip(" \n")

    def _inside(self, element: Element) -> str:
        style = self._cascade.of(element)
        is_verbatim = (
            element.tag in ("pre", "textarea")
            or style.get("white-space", "").startswith("pre")
            or next(element.iterancestors("pre"), None) is not None
        )
        gap = " " * style.get("display", "").endswith(("flex", "grid"))
        tidy: Callable[[str], str] = str if is_verbatim else partial(_BLANKS.sub, " ")
        return tidy(element.text or "") + "".join(
            gap + self._text(each) + gap + tidy(each.tail or "") for each in element
        )

    def _text(self, element: Element) -> str:
        tag, style = str(element.tag), self._cascade.of(element)
        if tag in _UNSEEN or is_gone(element, style) or self._cascade.is_inkless(element, style):
            return ""
        match tag:
            case "br":
                return "\n"
            case "img":
                return self._picture(element)
            case "math":
                return formula_text(element)
            case "input" | "select":
                return f" {_value(element)} "
            case "table" if element.get("role") != "presentation" and not _is_layout(element):
                return f"\n{self._table(element)}"
        text = self._label(element) + self._inside(element).lstrip() if tag == "li" else self._inside(element)
        if font := element.get("face") or style.get("font-family"):
            text = in_font(text, font.partition(",")[0]) if not len(element) else _with_symbols(text, font)
        if tag == "a":
            text = linked(text, element.get("href"))
        if tag in _HEADINGS and (text := flat(text)):
            self.titles.append((_HEADINGS[tag], text))
        if tag == "sup" or (tag not in _BLOCKS and _is_raised(style)):
            return raised(text)
        if tag == "sub" or style.get("vertical-align") == "sub":
            return lowered(text)
        if tag in _BLOCKS or tag == "pre" or style.get("display") == "block":
            return f"\n{text}\n"
        return f" {text} " if tag in ("button", "textarea") or style.get("display") == "table-cell" else text

    def _label(self, item: Element) -> str:
        if (ordered := item.getparent()) is None or ordered.tag != "ol":
            return ""
        step, first = (-1, len(ordered)) if ordered.get("reversed") is not None else (1, 1)
        last = self._counters.get(ordered, integer(ordered.get("start"), first) - step)
        self._counters[ordered] = integer(item.get("value"), last + step)
        style = self._cascade.of(ordered)
        named = (word for word in style.get("list-style", "").split() if word in _LIST_STYLES)
        kind = style.get("list-style-type") or next(named, None) or ordered.get("type") or "1"
        number = spell(self._counters[ordered], _LIST_STYLES.get(kind))
        return number and f"{number}. "

    def _table(self, table: Element) -> str:
        rows = [row for row in table.iter("tr") if self._is_shown(row, table)]
        grid: Grid = [[] for _ in rows]
        taken_until: defaultdict[int, int] = defaultdict(int)  # For each column, the first row that is free.
        spans = []
        for top, row in enumerate(rows):
            left = 0
            for cell in row.iterchildren("td", "th"):
                if self._cascade.of(cell).get("display") == "none":
                    continue
                while taken_until[left] > top:
                    left += 1
                height = integer(cell.get("rowspan"), 1) or len(rows)
                width = max(1, min(integer(cell.get("colspan"), 1), MAX_COLUMNS - left))
                grid[top] += [""] * (left - len(grid[top])) + [cell_text(self._text(cell))]
                taken_until.update(dict.fromkeys(range(left, left + width), top + height))
                spans += [(top, left, height, width)] * (height * width > 1)
                left += width
        for span in spans:
            merge(grid, *span)
        is_heading = (row.find("td") is None or next(row.iterancestors()).tag == "thead" for row in rows)
        headings = next((rank for rank, heading in enumerate(is_heading) if not heading), 0)
        return "".join(map(self._text, table.iterchildren("caption"))) + table_text(grid, headings)

    def _is_shown(self, row: Element, table: Element) -> bool:
        holders = (row, next(row.iterancestors()))
        is_own = next(row.iterancestors("table")) is table
        return is_own and not any(is_gone(each, self._cascade.of(each)) for each in holders)

    def _picture(self, image: Element) -> str:
        """One that the file does not hold is never fetched: a browser without it shows its description."""
        source = image.get("src", "")
        content = _inline_data(source) if source.startswith("data:") else self._enclosed.get(source)
        pixels = integer(image.get("width")) * integer(image.get("height"))
        if not content:
            return f" {image.get('alt', '')} " + UNREADABLE * (pixels >= MISSED_PICTURE_PIXELS)
        if not pixels and len(content) < SMALLEST_PICTURE_BYTES:
            return ""
        return self._pictures.mark(lambda: content, pixels * SQUARE_POINTS_PER_PIXEL or None)


def _is_raised(style: Declarations) -> bool:
    """Small type at the top of the line is how some pages draw a note call."""
    is_small = "display" not in style and bool(_SMALLER.fullmatch(style.get("font-size", "")))
    alignment = style.get("vertical-align")
    return alignment == "super" or (is_small and alignment in ("top", "text-top"))


def _with_symbols(text: str, font: str) -> str:
    """The letters of inner elements may be in another font; private-use characters can only be symbols."""
    return _PRIVATE_USE.sub(lambda found: in_font(found[0], font.partition(",")[0]), text)


def _is_layout(table: Element) -> bool:
    """Messages are laid out with tables inside tables, or of one column."""
    is_one_column = all(len(row) < 2 for row in table.iter("tr"))
    return is_one_column or (table.find(".//table") is not None and table.find(".//th") is None)


def _inline_data(address: str) -> bytes | None:
    try:
        return base64.b64decode(address.partition(";base64,")[2] + "==")
    except ValueError:
        return None


def _value(field: Element) -> str:
    if field.tag == "select":
        options = list(field.iter("option"))
        chosen = [each for each in options if each.get("selected") is not None] or options[:1]
        return ", ".join(each.text or "" for each in chosen)
    if (kind := field.get("type", "").lower()) in ("checkbox", "radio"):
        return "☐" if field.get("checked") is None else "☒"
    return "" if kind in ("hidden", "password") else field.get("value", "")
