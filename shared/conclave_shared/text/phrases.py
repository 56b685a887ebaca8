"""Finds a phrase in a text despite spacing, hyphenation, ligatures, accents, case and apostrophes."""

import re
import unicodedata
from array import array
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from rapidfuzz.distance import LCSseq

CONTEXT_CHARACTERS = 60
MIN_CONTEXT_AGREEMENT = 0.7

_ADDRESS = re.compile(r"(?<= )<https?://[^\s<>]+>")
_RESPELT = {"œ": "oe", "æ": "ae", "−": "", "\ufffe": ""} | dict.fromkeys('‘’‚‛′ʼ`´"“”„«»‹›″', "'")
# Blanks, controls, invisible characters such as the soft hyphen, accents and dashes.
_IGNORED_CATEGORIES = {"Zs", "Zl", "Zp", "Cc", "Cf", "Mn", "Pd"}


class _Spellings(dict[int, str]):
    """A translation table that fills itself."""

    def __missing__(self, code: int) -> str:
        character = chr(code).casefold()
        parts = character if character in _RESPELT else unicodedata.normalize("NFKD", character).casefold()
        kept = (part for part in parts if unicodedata.category(part) not in _IGNORED_CATEGORIES)
        self[code] = "".join(_RESPELT.get(part, part) for part in kept)
        return self[code]


_SPELLINGS = _Spellings()


def fold(text: str) -> str:
    """The form in which two spellings of one phrase are equal."""
    return text.translate(_SPELLINGS)


def without_addresses(text: str) -> str:
    """Of the same length. Extraction writes a link's address after its words, and a quotation may skip it."""
    return _ADDRESS.sub(lambda address: " " * len(address[0]), text)


class Occurrence(NamedTuple):
    start: int
    end: int
    context_score: int
    """How many characters around it agree with the context that was given."""


class Haystack:
    """A text that is searched in its folded form and answers in its own offsets."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.folded = fold(text)

    def occurrences(self, phrase: str, *, before: str = "", after: str = "") -> Iterator[Occurrence]:
        needle = fold(phrase)
        before, after = fold(before)[-CONTEXT_CHARACTERS:], fold(after)[:CONTEXT_CHARACTERS]
        start = self.folded.find(needle) if needle else -1
        if start < 0 and self._plain:
            yield from self._plain.occurrences(phrase, before=before, after=after)
        while start >= 0:
            end = start + len(needle)
            score = _agreement(before, self.folded[max(0, start - len(before)) : start])
            score += _agreement(after, self.folded[end : end + len(after)])
            yield Occurrence(*self.unfolded(start, end), score)
            start = self.folded.find(needle, end)

    def folded_offset(self, offset: int) -> int:
        return self._folded_ends[offset - 1] if offset else 0

    def unfolded(self, start: int, end: int) -> tuple[int, int]:
        """The span of the text behind a span of its folded form."""
        last = bisect_right(self._folded_ends, end - 1) + 1
        while last < len(self.text) and unicodedata.combining(self.text[last]):
            last += 1
        return bisect_right(self._folded_ends, start), last

    def cuts_a_word(self, start: int, end: int) -> bool:
        edges = (self.text[edge - 1 : edge + 1] for edge in (start, end) if 0 < edge < len(self.text))
        return any(pair.isalnum() for pair in edges)

    @cached_property
    def _plain(self) -> "Haystack | None":
        return Haystack(plain) if (plain := without_addresses(self.text)) != self.text else None

    @cached_property
    def _folded_ends(self) -> "array[int]":
        return array("I", accumulate(map(len, map(_SPELLINGS.__getitem__, map(ord, self.text)))))


def _agreement(context: str, neighbour: str) -> int:
    """Unrelated texts share some letters by chance, which must not count."""
    return LCSseq.similarity(context, neighbour, score_cutoff=round(MIN_CONTEXT_AGREEMENT * len(context)))
