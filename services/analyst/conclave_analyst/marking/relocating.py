"""Finds a passage of the extracted text again in the file's own characters.

Extraction adds separators, moves notes and may have used another reader, so offsets do not carry over.
"""

import re
from functools import cached_property

from rapidfuzz import fuzz

from conclave_shared.text.phrases import Haystack, fold, without_addresses

MIN_FUZZY_CHARACTERS = 20
MIN_FUZZY_SCORE = 80

_SIGN = re.compile(r"[^\w\s]")
# Characters of context before and after the passage, from the surest search to the loosest.
_CONTEXTS = ((30, 30), (30, 0), (0, 30), (8, 0), (0, 8), (0, 0))


class Relocator:
    def __init__(self, extracted: str, in_file: str) -> None:
        self.extracted, self.in_file = (Haystack(without_addresses(text)) for text in (extracted, in_file))

    @cached_property
    def _without_signs(self) -> "Relocator":
        """Extraction adds signs that no run holds: a symbol, a tick box, the bar of a fraction."""
        return Relocator(_SIGN.sub(" ", self.extracted.text), _SIGN.sub(" ", self.in_file.text))

    def find(self, start: int, end: int) -> tuple[int, int] | None:
        """The span of the file's text that holds this span of the extracted text."""
        return self._same(start, end) or self._without_signs._same(start, end) or self._nearly(start, end)

    def _same(self, start: int, end: int) -> tuple[int, int] | None:
        start, end = self.extracted.folded_offset(start), self.extracted.folded_offset(end)
        if start == end:
            return None
        found = (start, end) if self.extracted.folded == self.in_file.folded else self._exactly(start, end)
        return self.in_file.unfolded(*found) if found else None

    def _exactly(self, start: int, end: int) -> tuple[int, int] | None:
        for before, after in _CONTEXTS:
            first = max(0, start - before)
            needle = self.extracted.folded[first : end + after]
            rank = self.extracted.folded.count(needle, 0, first)
            if (found := _occurrence(self.in_file.folded, needle, rank)) >= 0:
                return found + start - first, found + end - first
        return None

    def _nearly(self, start: int, end: int) -> tuple[int, int] | None:
        needle = fold(self.extracted.text[start:end])
        if not MIN_FUZZY_CHARACTERS <= len(needle) <= 2 * len(self.in_file.folded):
            return None
        match = fuzz.partial_ratio_alignment(needle, self.in_file.folded, score_cutoff=MIN_FUZZY_SCORE)
        return self.in_file.unfolded(match.dest_start, match.dest_end) if match else None


def _occurrence(text: str, needle: str, rank: int) -> int:
    """Where the occurrence of that rank starts, or the last one when there are fewer; -1 for none."""
    found = text.find(needle)
    for _ in range(rank):
        if (following := text.find(needle, found + len(needle))) < 0:
            break
        found = following
    return found
