"""A document as the analyst holds it in memory."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from conclave_analyst.search.index import WordIndex
from conclave_shared.documents.files import Origin


@dataclass(frozen=True)
class Document:
    texts: Sequence[str]
    origins: Sequence[Origin]
    index: WordIndex

    @cached_property
    def size_bytes(self) -> int:
        """Roughly: the text twice, the postings, and a dictionary entry for each term."""
        return 3 * sum(map(len, self.texts)) + 8 * len(self.index.pages) + 130 * len(self.index.vocabulary)

    def pages_of(self, origin: Origin) -> list[int]:
        return [number for number, own in enumerate(self.origins, 1) if own == origin]
