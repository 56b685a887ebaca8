"""Turns the XML of an OpenDocument file into marked text, with every tracked change accepted."""

import posixpath
import re
from collections import defaultdict
from functools import partial
from math import prod

from conclave_analyst.extraction.archive import Archive, Element, attributes, integer, name_of
from conclave_analyst.extraction.links import linked
from conclave_analyst.extraction.marks import ANY_BREAK, FRESH, MARKED_NOTE, NOTE, RENDERED, flat
from conclave_analyst.extraction.mathml import formula_text
from conclave_analyst.extraction.odf.styles import OUTLINE, Look, Styles, as_shown, is_gone
from conclave_analyst.extraction.odf.tables import GridBuilder
from conclave_analyst.extraction.pictures import UNREADABLE, Pictures
from conclave_analyst.extraction.tables import table_text

_CHARACTERS = {"tab": "\t", "line-break": "\n", "soft-page-break": RENDERED}
_SKIPPED = {"annotation", "tracked-changes", "forms", "number", "ruby-text", "desc", "binary-data", "script"}
_BLANKS = re.compile("[ \t\r\n]+")
_LENGTH = re.compile(r"(\d+\.?\d*)(cm|mm|in|pt)")
_POINTS = {"cm": 28.35, "mm": 2.835, "in": 72, "pt": 1}


class Walker:
    def __init__(self, archive: Archive, styles: Styles, pictures: Pictures) -> None:
        self._archive, self._styles, self._pictures = archive, styles, pictures
        self.titles: list[tuple[int, str]] = []
        self._counters: defaultdict[str | None, dict[int, int]] = defaultdict(dict)
        """By list style for the last list of that style, and by list id."""
        self._list: tuple[str | None, dict[int, int], int] = (None, {}, 0)
        """The style, counters and depth of the list that we are in."""
        self._item: Element | None = None
        """The list item whose first paragraph is still to come."""

    def inside(self, element: Element, look: Look | None = None) -> str:
        """Of an element that holds blocks or shapes, and no text of its own."""
        return "".join(self.text(child, look or {}) for child in element)

    def cell(self, cell: Element, style: str | None) -> str:
        return self.inside(cell, self._styles.look("table-cell", style))

    def text(self, element: Element, look: Look, *, inline: bool = False) -> str:
        name, own = name_of(element), attributes(element)
        if name in _SKIPPED or own.get("display") == "none" or own.get("is-hidden") == "true":
            return ""
        match name:
            case "p" | "h":
                return self._paragraph(element, look)
            case "span":
                return self._inline(element, look | self._styles.look("text", own.get("style-name")))
            case "a" if inline and str(element.tag).endswith("text:1.0}a"):
                return linked(self._inline(element, look), own.get("href"))
            case "s":
                return " " * min(integer(own.get("c"), 1), 8)
            case "list":
                return self._items(element, look)
            case "table":
                return self._table(element)
            case "note":
                citation = "".join((element.findtext("{*}note-citation") or "*").split())
                body = flat("".join(map(self.inside, element.iterchildren("{*}note-body"))))
                return "" if is_gone(look) else f"{NOTE}{citation} {body}{NOTE}"
            case "frame":
                return self._frame(element)
            case "custom-shape" | "rect" | "ellipse" | "g":
                return "\n" * inline + self.inside(element)
            case "control":
                return _control(element)
            case "notes" | "title" if not inline:
                return ""
        return _CHARACTERS.get(name) or (
            self._inline(element, look) if inline else self.inside(element, look)
        )

    def _inline(self, element: Element, look: Look) -> str:
        pieces = [as_shown(_BLANKS.sub(" ", element.text or ""), look)]
        for child in element:
            pieces += [
                self.text(child, look, inline=True),
                as_shown(_BLANKS.sub(" ", child.tail or ""), look),
            ]
        return "".join(pieces)

    def _paragraph(self, paragraph: Element, around: Look) -> str:
        own = attributes(paragraph)
        style = self._styles.look("paragraph", own.get("style-name"))
        level = min(integer(own.get("outline-level"), 1), 10) if name_of(paragraph) == "h" else 0
        label = self._label(own, style, level)
        text = self._inline(paragraph, around | style)
        if text.startswith(RENDERED) and label:
            text = f"{RENDERED}{label} {text[1:]}"
        elif label and flat(text):
            text = f"{label} {text}"
        if level > 0 and (title := flat(MARKED_NOTE.sub("", text))):
            self.titles.append((level, title))
        opens_page = style.get("break-before") == "page" or bool(style.get("master-page-name"))
        return f"{FRESH * opens_page}{text}\n{FRESH * (style.get('break-after') == 'page')}"

    def _label(self, own: dict[str, str], style: Look, level: int) -> str:
        (list_style, counters, depth), item, self._item = self._list, self._item, None
        if item is not None:
            chosen = style.get("list-style-name") if list_style is None else list_style
            return self._styles.label(chosen, counters, depth, attributes(item).get("start-value"))
        if level < 1 or depth or own.get("is-list-header") == "true" or style.get("list-style-name") == "":
            return ""
        return self._styles.label(OUTLINE, self._counters[OUTLINE], level, own.get("start-value"))

    def _items(self, element: Element, look: Look) -> str:
        own, outer = attributes(element), self._list
        style, counters, depth = own.get("style-name", outer[0]), outer[1], outer[2] + 1
        if depth == 1:
            continued = own.get("continue-list") or (
                style if own.get("continue-numbering") == "true" else None
            )
            counters = self._counters[continued] if continued else {}
            self._counters[style] = self._counters[own.get("id")] = counters
        self._list, texts = (style, counters, depth), []
        for item in element:
            self._item = item if name_of(item) == "list-item" else None
            texts.append(self.inside(item, look))
        self._list, self._item = outer, None
        return "".join(texts)

    def _table(self, table: Element) -> str:
        builder = GridBuilder(self.cell)
        for child in table:
            builder.add(child)
        style = self._styles.look("table", attributes(table).get("style-name"))
        headings = len(table.findall("{*}table-header-rows/{*}table-row"))
        return FRESH * (style.get("break-before") == "page") + table_text(builder.grid(), headings)

    def _frame(self, frame: Element) -> str:
        """Its first child is what it shows; the others are stand-ins for programs that cannot."""
        if (shown := next(iter(frame), None)) is None:
            return ""
        path = posixpath.normpath(attributes(shown).get("href", "")).lower()
        match name_of(shown):
            case "image":
                load = partial(self._archive.read, path) if path in self._archive else None
                return self._pictures.mark(load, _square_points(frame)) + self.inside(shown)
            case "object" if f"{path}/content.xml" in self._archive:
                inner = self._archive.parse(f"{path}/content.xml")
                tables = "".join(map(self._table, inner.iterfind(".//{*}chart/{*}table")))
                return (
                    formula_text(inner)
                    if name_of(inner) == "math"
                    else f"\n{tables}"
                    if tables
                    else UNREADABLE
                )
            case "object" | "object-ole":
                return UNREADABLE
        return "\n" + ANY_BREAK.sub("", self.text(shown, {}))


def _square_points(frame: Element) -> float | None:
    sides = [_LENGTH.fullmatch(attributes(frame).get(side, "")) for side in ("width", "height")]
    return prod(float(side[1]) * _POINTS[side[2]] for side in sides if side) if all(sides) else None


def _control(anchor: Element) -> str:
    """A form's field is declared apart from where it is drawn."""
    wanted = attributes(anchor).get("control")
    for field in anchor.getroottree().iterfind(".//{*}form/*"):
        if (own := attributes(field)).get("id") == wanted:
            if name_of(field) not in ("checkbox", "radio"):
                chosen = (each for each in map(attributes, field) if each.get("current-selected") == "true")
                return own.get("current-value") or next(chosen, own).get("label", "")
            is_ticked = own.get("current-state") == "checked" or own.get("current-selected") == "true"
            return f"{'☒' if is_ticked else '☐'} {own.get('label', '')} "
    return ""
