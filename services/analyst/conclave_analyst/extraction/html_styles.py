"""The few CSS properties that decide whether text is seen, struck or raised."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

import cssselect
import tinycss2
from lxml import etree

from conclave_analyst.extraction.archive import Element

MAX_RULES = 2_000

Declarations = dict[str, str]

_WATCHED = {
    *("display", "visibility", "opacity", "font-size", "vertical-align", "list-style-type"),
    *("text-decoration", "text-decoration-line", "font-family", "white-space", "list-style", "color"),
    *("position", "left", "top", "overflow", "height", "max-height"),
}
_FAR_OFF = re.compile(r"-(\d{4,}px|\d{3,}r?em|999px)")
_SCREENS = ("screen", "all", "only screen")
_WHITE = ("white", "#fff", "#ffffff", "rgb(255,255,255)")
_ZERO = re.compile(r"0*\.?0+[a-z%]*")
_BACKDROP = re.compile(rb"<link|@import|bgcolor|background|position\s*:", re.IGNORECASE)
"""What could colour the ground behind white text."""


class Cascade:
    """Of the page's own style sheets. Linked ones are never fetched."""

    def __init__(self, root: Element) -> None:
        self._has_backdrop = bool(_BACKDROP.search(etree.tostring(root, method="html")))
        self._matched: defaultdict[Element, Declarations] = defaultdict(dict)
        rules = islice((rule for sheet in root.iter("style") for rule in _rules(sheet)), MAX_RULES)
        for _, path, declarations in sorted(rules, key=lambda rule: rule[0]):
            with suppress(etree.XPathError):
                for element in root.xpath(path):  # type: ignore[union-attr]
                    self._matched[element] |= declarations  # type: ignore[index]

    def of(self, element: Element) -> Declarations:
        own = element.get("style")
        return self._matched.get(element, {}) | (_declarations(own) if own else {})

    def is_inkless(self, element: Element, style: Declarations) -> bool:
        """Only of an element that holds no other, which could have a colour of its own."""
        colour = (style.get("color") or element.get("color", "")).lower().replace(" ", "")
        return not (len(element) or self._has_backdrop) and colour in (*_WHITE, "transparent")


def is_gone(element: Element, style: Declarations) -> bool:
    """Hidden or struck out. A box with no font size often only holds others that have one."""
    return (
        (element.get("hidden") is not None and "display" not in style)
        or (element.tag == "dialog" and element.get("open") is None)
        or style.get("display") == "none"
        or _is_out_of_sight(style)
        or style.get("visibility") in ("hidden", "collapse")
        or bool(_ZERO.fullmatch(style.get("opacity", "")))
        or (bool(_ZERO.fullmatch(style.get("font-size", ""))) and not len(element))
        or "line-through" in style.get("text-decoration", "") + style.get("text-decoration-line", "")
    )


def _is_out_of_sight(style: Declarations) -> bool:
    is_flat = any(_ZERO.fullmatch(style.get(name, "")) for name in ("height", "max-height"))
    is_far = any(_FAR_OFF.fullmatch(style.get(name, "")) for name in ("left", "top"))
    is_placed = style.get("position") in ("absolute", "fixed")
    return (is_flat and style.get("overflow") == "hidden") or (is_far and is_placed)


def _rules(sheet: Element) -> Iterator[tuple[tuple[int, int, int], str, Declarations]]:
    """Each with its specificity, and its selector as an XPath."""
    if sheet.get("media") == "print":
        return
    for rule in _on_any_screen(sheet.text or ""):
        if declarations := _declarations(rule.content):
            with suppress(cssselect.SelectorError):
                for selector in cssselect.parse(tinycss2.serialize(rule.prelude)):
                    if not selector.pseudo_element:
                        path = cssselect.HTMLTranslator().selector_to_xpath(selector)
                        yield selector.specificity(), path, declarations


def _on_any_screen(source: object) -> Iterator[tinycss2.ast.QualifiedRule]:
    for rule in tinycss2.parse_stylesheet(source, skip_comments=True, skip_whitespace=True):
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "at-rule" and tinycss2.serialize(rule.prelude).strip().lower() in _SCREENS:
            yield from _on_any_screen(rule.content or "")


def _declarations(source: object) -> Declarations:
    return {
        each.lower_name: tinycss2.serialize(each.value).strip().lower()
        for each in tinycss2.parse_blocks_contents(source)
        if each.type == "declaration" and each.lower_name in _WATCHED
    }
