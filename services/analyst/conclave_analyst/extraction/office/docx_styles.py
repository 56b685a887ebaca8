"""What Word derives from styles: how a run looks, and a paragraph's heading level and page break."""

from collections.abc import Iterable

from conclave_analyst.extraction.archive import Element, attributes, integer, name_of
from conclave_analyst.extraction.office.package import Package, attribute, is_on, setting
from conclave_analyst.extraction.typography import in_font, lowered, raised

MAX_STYLE_DEPTH = 10
ILLEGIBLE_HALF_POINTS = 2
SHIFTED_HALF_POINTS = 4

Properties = dict[str, Element]
"""The children of a `pPr` or an `rPr`, by name."""


class Styles:
    def __init__(self, package: Package, body: Element) -> None:
        parts = package.parts("styles")
        self.by_id = by_id(parts, "style", "styleId")
        self._defaults = {
            kind: _properties(
                item for part in parts for item in part.iterfind(f"{{*}}docDefaults/*/{{*}}{kind}")
            )
            for kind in ("pPr", "rPr")
        }
        usual = {"type": "paragraph", "default": "1"}.items()
        self._usual = next(
            (id for id, style in self.by_id.items() if usual <= attributes(style).items()), None
        )
        self._inherited: dict[tuple[str | None, str], Properties] = {}
        self._has_backdrop = (
            next(body.getroottree().iter("{*}background", "{*}anchor", "{*}pict"), None) is not None
        )

    def of_paragraph(self, paragraph: Element) -> Properties:
        inherited = self._of_style(self._style_of(paragraph), "pPr")
        return self._defaults["pPr"] | inherited | _properties(paragraph.iterchildren("{*}pPr"))

    def of_run(self, run: Element | None, paragraph: Element | None) -> Properties:
        own = _properties(() if run is None else run.iterchildren("{*}rPr"))
        of_paragraph = self._of_style(self._style_of(paragraph), "rPr")
        return (
            self._defaults["rPr"] | of_paragraph | self._of_style(attribute(own.get("rStyle")), "rPr") | own
        )

    def look(self, run: Element) -> Properties | None:
        """None for a run that is struck out or cannot be seen."""
        paragraph = next(run.iterancestors("{*}p"), None)
        look = self.of_run(run, paragraph)
        is_gone = any(is_on(look.get(name)) for name in ("strike", "dstrike", "vanish"))
        is_tiny = 0 < integer(attribute(look.get("sz"))) <= ILLEGIBLE_HALF_POINTS
        return None if is_gone or is_tiny or self._is_white_on_white(look, paragraph) else look

    def lineage(self, paragraph: Element) -> list[Element]:
        """The paragraph, then its style and those that it is based on."""
        return [paragraph, *self._ancestry(self._style_of(paragraph))]

    def _is_white_on_white(self, look: Properties, paragraph: Element | None) -> bool:
        """Only where nothing could be behind it: a table's style or a shape may colour the ground."""
        if (
            paragraph is None
            or (attribute(look.get("color")) or "").upper() != "FFFFFF"
            or self._has_backdrop
        ):
            return False
        shades = (look.get("shd"), self.of_paragraph(paragraph).get("shd"))
        fills = {(attribute(shade, "fill") or "auto").lower() for shade in shades}
        in_table = next(paragraph.iterancestors("{*}tc"), None) is not None
        return fills <= {"auto", "ffffff"} and "highlight" not in look and not in_table

    def _style_of(self, paragraph: Element | None) -> str | None:
        return setting(paragraph, "pPr", "pStyle") or self._usual

    def _of_style(self, style_id: str | None, kind: str) -> Properties:
        if (style_id, kind) not in self._inherited:
            owners = reversed(self._ancestry(style_id))
            self._inherited[style_id, kind] = _properties(
                holder for owner in owners for holder in owner.iterchildren(f"{{*}}{kind}")
            )
        return self._inherited[style_id, kind]

    def _ancestry(self, style_id: str | None) -> list[Element]:
        styles: list[Element] = []
        while style_id in self.by_id and len(styles) < MAX_STYLE_DEPTH:
            styles.append(self.by_id[style_id])
            style_id = setting(styles[-1], "basedOn")
        return styles


def as_shown(text: str, look: Properties) -> str:
    """Character for character."""
    text = in_font(text, attribute(look.get("rFonts"), "ascii") or attribute(look.get("rFonts"), "hAnsi"))
    alignment = attribute(look.get("vertAlign"))
    shift = integer(attribute(look.get("position"))) if len(text) <= 4 else 0
    if alignment == "superscript" or shift >= SHIFTED_HALF_POINTS:
        return raised(text)
    return lowered(text) if alignment == "subscript" or shift <= -SHIFTED_HALF_POINTS else text


def by_id(parts: list[Element], tag: str, key: str) -> dict[str | None, Element]:
    return {attribute(item, key) or "": item for part in parts for item in part.iterfind(f"{{*}}{tag}")}


def _properties(holders: Iterable[Element]) -> Properties:
    return {name_of(child): child for holder in holders for child in holder}
