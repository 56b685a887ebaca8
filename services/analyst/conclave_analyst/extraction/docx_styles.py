"""What Word derives from a paragraph's style: its heading level, its page break and its clause number."""

import re
from collections import defaultdict
from collections.abc import Iterator

from conclave_analyst.extraction.docx_package import Element, Package, attribute, is_on, setting

MAX_STYLE_DEPTH = 10
_ROMAN = tuple(
    zip(
        (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1),
        ("m", "cm", "d", "cd", "c", "xc", "l", "xl", "x", "ix", "v", "iv", "i"),
        strict=True,
    )
)


class Styles:
    def __init__(self, package: Package) -> None:
        self._styles = _by_id(package.parts("styles"), "style", "styleId")
        numbering = package.parts("numbering")
        self._lists = _by_id(numbering, "num", "numId")
        self._schemes = _by_id(numbering, "abstractNum", "abstractNumId")
        self._counters: defaultdict[str | None, dict[int, int]] = defaultdict(dict)
        self._started: set[tuple[str | None, int]] = set()

    def heading_level(self, paragraph: Element) -> int | None:
        level = _integer(self._inherited(paragraph, "outlineLvl"), default=9)
        return level + 1 if level < 9 else None

    def starts_page(self, paragraph: Element) -> bool:
        switches = (owner.find("{*}pPr/{*}pageBreakBefore") for owner in self._lineage(paragraph))
        return is_on(next((switch for switch in switches if switch is not None), None))

    def next_number(self, paragraph: Element) -> str:
        """The label that Word prints before the paragraph, such as `Article 3`. Call once, in order."""
        list_id = self._inherited(paragraph, "numPr", "numId")
        depth = _integer(self._inherited(paragraph, "numPr", "ilvl"), default=0)
        level = self._level(list_id, depth)
        if level is None or setting(level, "numFmt") == "bullet":
            return ""
        counters = self._advance(list_id, depth)

        def spell(placeholder: re.Match[str]) -> str:
            rank = int(placeholder[1]) - 1
            outer = self._level(list_id, rank)
            style = "decimal" if level.find("{*}isLgl") is not None else setting(outer, "numFmt")
            return _spell(counters.get(rank, _integer(setting(outer, "start"), default=1)), style)

        return re.sub(r"%(\d)", spell, (setting(level, "lvlText") or "")[:100])

    def _advance(self, list_id: str | None, depth: int) -> dict[int, int]:
        """Lists of one scheme share their counters, until one of them asks to restart."""
        counters = self._counters[self._scheme_id(list_id)]
        start = _integer(setting(self._level(list_id, depth), "start"), default=1)
        counters[depth] = counters.get(depth, start - 1) + 1
        if (list_id, depth) not in self._started:
            self._started.add((list_id, depth))
            restart = setting(self._override(list_id, depth), "startOverride")
            counters[depth] = _integer(restart, default=counters[depth])
        for deeper in [rank for rank in counters if rank > depth]:
            del counters[deeper]
        return counters

    def _level(self, list_id: str | None, depth: int) -> Element | None:
        if list_id not in self._lists:
            return None
        scheme = self._schemes.get(self._scheme_id(list_id))
        own = _at_depth(self._override(list_id, depth), "lvl", depth)
        return _at_depth(scheme, "lvl", depth) if own is None else own

    def _scheme_id(self, list_id: str | None) -> str | None:
        """A scheme may only name a list style, whose own list has the levels."""
        own = setting(self._lists[list_id], "abstractNumId")
        style = self._styles.get(setting(self._schemes.get(own), "numStyleLink"))
        return setting(self._lists.get(setting(style, "pPr", "numPr", "numId")), "abstractNumId") or own

    def _override(self, list_id: str | None, depth: int) -> Element | None:
        return _at_depth(self._lists[list_id], "lvlOverride", depth)

    def _inherited(self, paragraph: Element, *path: str) -> str | None:
        return next(filter(None, (setting(owner, "pPr", *path) for owner in self._lineage(paragraph))), None)

    def _lineage(self, paragraph: Element) -> Iterator[Element]:
        yield paragraph
        style_id = setting(paragraph, "pPr", "pStyle")
        for _ in range(MAX_STYLE_DEPTH):
            if style_id not in self._styles:
                return
            yield self._styles[style_id]
            style_id = setting(self._styles[style_id], "basedOn")


def _by_id(parts: list[Element], tag: str, key: str) -> dict[str | None, Element]:
    return {attribute(item, key) or "": item for part in parts for item in part.iterfind(f"{{*}}{tag}")}


def _at_depth(parent: Element | None, tag: str, depth: int) -> Element | None:
    children = () if parent is None else parent.iterfind(f"{{*}}{tag}")
    return next((child for child in children if attribute(child, "ilvl") == str(depth)), None)


def _integer(value: str | None, *, default: int) -> int:
    return int(value) if value and value.isdecimal() and len(value) < 5 else default


def _spell(number: int, style: str | None) -> str:
    match style:
        case "lowerLetter":
            return chr(ord("a") + (number - 1) % 26) * ((number + 25) // 26)
        case "lowerRoman":
            return next(
                (sign + _spell(number - value, style) for value, sign in _ROMAN if value <= number), ""
            )
        case "upperLetter" | "upperRoman":
            return _spell(number, style.replace("upper", "lower")).upper()
        case "decimalZero":
            return f"{number:02}"
        case "none":
            return ""
    return str(number)
