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
    *("text-decoration", "text-decoration-line", "font-family"),
}
_ZERO = re.compile(r"0*\.?0+[a-z%]*")


class Cascade:
    """Of the page's own style sheets. Linked ones are never fetched."""

    def __init__(self, root: Element) -> None:
        self._matched: defaultdict[Element, Declarations] = defaultdict(dict)
        rules = islice((rule for sheet in root.iter("style") for rule in _rules(sheet)), MAX_RULES)
        for _, path, declarations in sorted(rules, key=lambda rule: rule[0]):
            with suppress(etree.XPathError):
                for element in root.xpath(path):  # type: ignore[union-attr]
                    self._matched[element] |= declarations  # type: ignore[index]

    def of(self, element: Element) -> Declarations:
        own = element.get("style")
        return self._matched.get(element, {}) | (_declarations(own) if own else {})


def is_gone(element: Element, style: Declarations) -> bool:
    """Hidden or struck out. A box with no font size often only holds others that have one."""
    return (
        (element.get("hidden") is not None and "display" not in style)
        or style.get("display") == "none"
        or style.get("visibility") in ("hidden", "collapse")
        or bool(_ZERO.fullmatch(style.get("opacity", "")))
        or (bool(_ZERO.fullmatch(style.get("font-size", ""))) and not len(element))
        or "line-through" in style.get("text-decoration", "") + style.get("text-decoration-line", "")
    )


def _rules(sheet: Element) -> Iterator[tuple[tuple[int, int, int], str, Declarations]]:
    """Each with its specificity, and its selector as an XPath."""
    if sheet.get("media") == "print":
        return
    for rule in tinycss2.parse_stylesheet(sheet.text or "", skip_comments=True, skip_whitespace=True):
        if rule.type == "qualified-rule" and (declarations := _declarations(rule.content)):
            with suppress(cssselect.SelectorError):
                for selector in cssselect.parse(tinycss2.serialize(rule.prelude)):
                    if not selector.pseudo_element:
                        path = cssselect.HTMLTranslator().selector_to_xpath(selector)
                        yield selector.specificity(), path, declarations


def _declarations(source: object) -> Declarations:
    return {
        each.lower_name: tinycss2.serialize(each.value).strip().lower()
        for each in tinycss2.parse_blocks_contents(source)
        if each.type == "declaration" and each.lower_name in _WATCHED
    }
