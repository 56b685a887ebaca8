"""A document's word index: built once, stored as bytes.

It keeps raw counts rather than scores, so that any set of documents can be ranked as one corpus.
"""

import io
from array import array
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from conclave_analyst.search.words import language_of, phrase, terms_of, words
from conclave_shared.values import Language

Integers = NDArray[np.int32]


@dataclass(frozen=True)
class WordIndex:
    language: Language
    vocabulary: dict[str, int]
    starts: Integers
    """Term number n has its postings from `starts[n]` to `starts[n + 1]` in `pages` and `counts`."""
    pages: Integers
    counts: Integers
    lengths: Integers
    phrases: list[str]

    @classmethod
    def build(cls, texts: Sequence[str]) -> "WordIndex":
        phrases = [phrase(text) for text in texts]
        language = language_of(phrases)
        numbering = _Numbering(language)
        tallies = [_tally(numbering, spaced) for spaced in phrases]
        numbers, counts = (np.concatenate(column).astype(np.int32) for column in zip(*tallies, strict=True))
        pages = np.repeat(np.arange(len(texts), dtype=np.int32), [len(held) for held, _ in tallies])
        order = np.argsort(numbers, kind="stable")
        starts = np.searchsorted(numbers[order], np.arange(len(numbering.vocabulary) + 1)).astype(np.int32)
        lengths = np.bincount(pages, counts, len(texts)).astype(np.int32)
        return cls(language, numbering.vocabulary, starts, pages[order], counts[order], lengths, phrases)

    def postings(self, term: str) -> tuple[Integers, Integers]:
        """The pages that hold the term, from 0, and how often each does."""
        number = self.vocabulary.get(term)
        span = slice(0) if number is None else slice(self.starts[number], self.starts[number + 1])
        return self.pages[span], self.counts[span]

    def to_bytes(self) -> bytes:
        buffer = io.BytesIO()
        for lines in ([self.language, *self.vocabulary], self.phrases):
            np.save(buffer, np.frombuffer("\n".join(lines).encode(), dtype=np.uint8))
        for numbers in (self.starts, self.pages, self.counts, self.lengths):
            np.save(buffer, numbers)
        return buffer.getvalue()

    @classmethod
    def from_bytes(cls, data: bytes) -> "WordIndex":
        buffer = io.BytesIO(data)
        (language, *vocabulary), phrases = (np.load(buffer).tobytes().decode().split("\n") for _ in range(2))
        starts, pages, counts, lengths = (np.load(buffer) for _ in range(4))
        numbered = {term: number for number, term in enumerate(vocabulary)}
        return cls(language, numbered, starts, pages, counts, lengths, phrases)


class _Numbering(dict[str, bytes]):
    """For each word, the numbers of its terms, packed: a page's words are then joined without a loop."""

    def __init__(self, language: Language) -> None:
        self.vocabulary: dict[str, int] = {}
        self._language = language

    def __missing__(self, word: str) -> bytes:
        numbers = [
            self.vocabulary.setdefault(term, len(self.vocabulary)) for term in terms_of(word, self._language)
        ]
        self[word] = array("i", numbers).tobytes()
        return self[word]


def _tally(numbering: _Numbering, spaced: str) -> tuple[Integers, NDArray[np.intp]]:
    packed = b"".join(map(numbering.__getitem__, words(spaced)))
    return np.unique(np.frombuffer(packed, dtype=np.int32), return_counts=True)
