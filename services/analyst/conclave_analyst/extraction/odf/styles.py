"""The styles of an OpenDocument file, and the numbers that they give to lists and headings."""

from collections.abc import Iterable

from conclave_analyst.extraction.archive import Element, attributes, integer
from conclave_analyst.extraction.numerals import BY_EXAMPLE, spell
from conclave_analyst.extraction.typography import in_font, lowered, raised

MAX_STYLE_DEPTH = 10
OUTLINE = ""
"""Stands for the list style of headings."""

Look = dict[str, str]

_NUMBER_STYLES = BY_EXAMPLE | {
    "One": "cardinalText",
    "First": "ordinalText",
    "1st": "ordinal",
    "01": "decimalZero",
}


class Styles:
    def __init__(self) -> None:
        self._styles: dict[tuple[str, str], Look] = {}
        self._lists: dict[str, dict[int, Look]] = {}
        self._families: dict[str, str] = {}
        self.language = "en"

    def learn(self, holders: Iterable[Element]) -> None:
        for holder in holders:
            for face in map(attributes, holder.iterchildren("{*}font-face")):
                self._families[face.get("name", "")] = face.get("font-family", "")
            for style in holder.iter("{*}style", "{*}default-style"):
                own = attributes(style)
                for properties in style:
                    own = attributes(properties) | own
                if "font-name" in own:  # A second face of one family is named `Symbol1`.
                    own["font-family"] = self._families.get(own["font-name"]) or own["font-name"]
                self._styles[own.get("family", ""), own.get("name", "")] = own
            for style in holder.iterchildren("{*}list-style"):
                self._lists[attributes(style).get("name", "?")] = _levels(style)
            for style in holder.iterchildren("{*}outline-style"):
                self._lists[OUTLINE] = _levels(style)
        self.language = self._styles.get(("paragraph", ""), {}).get("language", "en")

    def look(self, family: str, name: str | None) -> Look:
        look: Look = {}
        for _ in range(MAX_STYLE_DEPTH):
            if not name or (style := self._styles.get((family, name))) is None:
                break
            look, name = style | look, style.get("parent-style-name")
        return look

    def label(self, list_style: str | None, counters: dict[int, int], depth: int, start: str | None) -> str:
        """Counts one more item at this depth, from 1, and returns what is printed before it."""
        levels = {} if list_style is None else self._lists.get(list_style, {})
        for rank in range(1, depth + 1):
            first = integer(levels.get(rank, {}).get("start-value"), 1)
            counters.setdefault(rank, first - (rank == depth))
        counters[depth] = integer(start, counters[depth] + 1)
        for deeper in [rank for rank in counters if rank > depth]:
            del counters[deeper]
        if not (level := levels.get(depth, {})).get("num-format"):
            return ""
        shown = range(max(1, depth + 1 - integer(level.get("display-levels"), 1)), depth + 1)
        examples = {rank: levels.get(rank, {}).get("num-format", "").partition(",")[0] for rank in shown}
        numbers = (
            spell(counters[rank], _NUMBER_STYLES.get(each), self.language) for rank, each in examples.items()
        )
        number = ".".join(filter(None, numbers))
        return f"{level.get('num-prefix', '')}{number}{level.get('num-suffix', '')}".strip()


def is_gone(look: Look) -> bool:
    is_struck = look.get("text-line-through-style", "none") != "none"
    return is_struck or look.get("display") == "none"


def as_shown(text: str, look: Look) -> str:
    if is_gone(look):
        return ""
    text = in_font(text, look.get("font-family"))
    position = look.get("text-position", "0").partition(" ")[0]
    shift = {"super": 1, "sub": -1}.get(position) or integer(position.rstrip("%").partition(".")[0])
    return raised(text) if shift > 0 else lowered(text) if shift < 0 else text


def _levels(style: Element) -> dict[int, Look]:
    return {integer(level.get("level"), 1): level for level in map(attributes, style)}
