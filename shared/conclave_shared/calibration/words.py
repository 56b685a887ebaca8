"""Compares texts word by word, whatever their case, accents and punctuation."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from conclave_shared.text.phrases import fold

Words = tuple[str, ...]

RUN_WORDS = 4
"""This many words in a row, shared by two texts, are a copy rather than a coincidence."""

_WORD = re.compile(r"[^\W_]+")


def words(text: str) -> Words:
    return tuple(map(fold, _WORD.findall(unicodedata.normalize("NFKC", text))))


def copied(text: Words, excerpt: Words, run_words: int = RUN_WORDS) -> set[int]:
    """The positions in `text` that lie in a run of words which `excerpt` has too."""
    runs = set(_runs(excerpt, run_words))
    starts = (start for start, run in enumerate(_runs(text, run_words)) if run in runs)
    return {position for start in starts for position in range(start, start + run_words)}


def quoted(text: Words, quote: Words) -> set[int]:
    """The positions that a quote points at. It may skip or alter a word; a very short one must be exact."""
    return copied(text, quote, min(RUN_WORDS, len(quote))) if quote else set()


def contains(text: Words, passage: Words) -> bool:
    return bool(passage) and passage in _runs(text, len(passage))


def has_keywords(text: Words, groups: Sequence[Sequence[str]]) -> bool:
    """Whether the text holds a keyword of every group."""
    return bool(groups) and all(any(_has(text, words(keyword)) for keyword in group) for group in groups)


def _has(text: Words, keyword: Words) -> bool:
    """The last word of a keyword is a stem (`périm` finds `périmée`), unless it is a number."""
    *head, stem = keyword
    return any(
        list(run[:-1]) == head and (run[-1] == stem if stem.isdigit() else run[-1].startswith(stem))
        for run in _runs(text, len(keyword))
    )


def _runs(text: Words, length: int) -> Iterable[Words]:
    return (text[start : start + length] for start in range(len(text) - length + 1))
