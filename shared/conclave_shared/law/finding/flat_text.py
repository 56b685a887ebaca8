"""A text without its accents, markup and odd spaces, which remembers where each character came from."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import lru_cache

from conclave_shared.law.codes import plain
from conclave_shared.law.lookups import Target

# The asterisk of `R.* 423-23` is no emphasis.
_MARKUP = re.compile(
    r"(?P<kept>\bR[. \xa0]{0,2}\*{1,2}(?=[. \xa0]{0,2}\d))"
    r"|\]\([^()\s]{0,2000}\)|https?://[^\s)\]]+|\[[SD]\d[^\[\]\n]{0,60}\]|[*_`\[\]\\]"
)


@dataclass(frozen=True)
class Citation:
    start: int
    end: int
    written: Target
    meant: Target | None = None
    """The fuller reference, elsewhere in the text, that this one recalls."""
    doubtful: bool = False
    """The text leaves its code in doubt, or calls it a former article, so that its absence proves nothing."""

    @property
    def target(self) -> Target:
        return self.meant or self.written


class FlatText:
    def __init__(self, source: str) -> None:
        self._source = source
        characters = [" "]
        self._origins: list[int] = []
        unmarked = _MARKUP.sub(lambda found: found["kept"] or "\u200b" * len(found[0]), source)
        for position, character in enumerate(unmarked):
            for flat in _flattened(character):
                if flat != " " or characters[-1] != " ":
                    characters.append(flat)
                    self._origins.append(position)
        self.text = "".join(characters[1:]).rstrip()
        self._breaks = [found.start() for found in re.finditer("\n", source)]

    def source_span(self, start: int, end: int) -> tuple[int, int]:
        return self._origins[start], self._origins[end - 1] + 1

    def line_of(self, position: int) -> int:
        return bisect_right(self._breaks, self._origins[position])

    def is_unmarked(self, start: int, end: int) -> bool:
        """Whether the passage stands on one line, with no markup, so that it can become one link."""
        passage = self._source[slice(*self.source_span(start, end))]
        return "\n" not in passage and all(found["kept"] for found in _MARKUP.finditer(passage))


@lru_cache(maxsize=4_096)
def _flattened(character: str) -> str:
    if character in "¹²³⁴⁵⁶⁷⁸⁹⁰":  # A note's call is no digit of the number before it.
        return ""
    return " " if character.isspace() else plain(character)
