"""Finds the pages close to a query in meaning, from one bit for each dimension of each page."""

from collections.abc import Collection, Sequence
from uuid import UUID

import numpy as np

from conclave_analyst.libraries.word_index import Place
from conclave_analyst.search.meaning import Floats


class Centres:
    """Rough on purpose: the pages that it proposes are scored again on their full vectors."""

    def __init__(self) -> None:
        self._mean: Floats | None = None
        self._places: list[Place] = []
        self._bits = np.empty((0, 0), dtype=np.uint8)

    def add(self, places: Sequence[Place], centres: Floats) -> None:
        if self._mean is None:
            # A model's vectors all lean one way: signs only tell pages apart around their mean.
            self._mean = centres.mean(axis=0)
            self._bits = np.packbits(centres[:0] > 0, axis=1)
        self._bits = np.concatenate([self._bits, np.packbits(centres > self._mean, axis=1)])
        self._places += places

    def remove(self, document_ids: Collection[UUID]) -> None:
        kept = [row for row, (document_id, _) in enumerate(self._places) if document_id not in document_ids]
        self._places, self._bits = [self._places[row] for row in kept], self._bits[kept]

    def fits(self, dimensions: int) -> bool:
        return self._mean is None or len(self._mean) == dimensions

    def nearest(self, query: Floats, count: int) -> list[Place]:
        if self._mean is None:
            return []
        distances = np.bitwise_count(self._bits ^ np.packbits(query > self._mean)).sum(axis=1)
        return [self._places[row] for row in np.argsort(distances, kind="stable")[:count]]
