"""The passages that are embedded, and how close a page is to a query in meaning."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

CHUNK_CHARACTERS = 400
BATCH_CHUNKS = 96
MAX_CHUNKS = 20_000

Floats = NDArray[np.float32]


@dataclass(frozen=True)
class Vectors:
    pages: NDArray[np.int32]
    """For each row of `matrix`, its page, from 0."""
    matrix: Floats

    @property
    def size_bytes(self) -> int:
        return self.matrix.nbytes

    def closeness(self, query: Floats, page_count: int) -> Floats:
        """For each page, the cosine of its closest passage; NaN for a page that has none."""
        best = np.full(page_count, np.nan, dtype=np.float32)
        np.fmax.at(best, self.pages, self.matrix @ query)
        return best


def unit(vectors: ArrayLike) -> Floats:
    matrix = np.asarray(vectors, dtype=np.float32)
    return np.asarray(matrix / np.maximum(np.linalg.norm(matrix, axis=-1, keepdims=True), 1e-12))


def chunks(texts: Sequence[str]) -> Iterator[tuple[int, str]]:
    """Each passage with its page, from 0. A passage ends with a sentence where it can."""
    for page, text in enumerate(texts):
        rest = " ".join(text.split())
        while rest:
            end = _end(rest)
            yield page, rest[:end]
            rest = rest[end:].lstrip()


def _end(text: str) -> int:
    if len(text) <= CHUNK_CHARACTERS:
        return len(text)
    window = text[: CHUNK_CHARACTERS + 1]
    sentences = [stop.start() + 1 for stop in re.finditer(r"(?<=\w\w)[.!?;] ", window)]
    if sentences and sentences[-1] > CHUNK_CHARACTERS / 4:
        return sentences[-1]
    return space if (space := window.rfind(" ")) > CHUNK_CHARACTERS / 2 else CHUNK_CHARACTERS
