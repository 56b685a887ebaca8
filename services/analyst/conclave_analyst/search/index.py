"""A document's word index: built once, stored as bytes.

It keeps raw counts rather than scores, so that any set of documents can be ranked as one corpus.
"""

import io
from array import array
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from conclave_analyst.search.words import language_of, phrase, terms, words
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
        language = language_of(texts)
        vocabulary: dict[str, int] = {}
        postings, lengths, phrases = array("i"), [], []
        for page, found in enumerate(map(words, texts)):
            counted = Counter(terms(found, language))
            for term, count in counted.items():
                postings.extend((vocabulary.setdefault(term, len(vocabulary)), page, count))
            lengths.append(counted.total())
            phrases.append(phrase(found))
        table = np.frombuffer(postings, dtype=np.int32).reshape(-1, 3)
        numbers, pages, counts = table[np.argsort(table[:, 0], kind="stable")].T
        starts = np.searchsorted(numbers, np.arange(len(vocabulary) + 1)).astype(np.int32)
        return cls(language, vocabulary, starts, pages, counts, np.array(lengths, dtype=np.int32), phrases)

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
