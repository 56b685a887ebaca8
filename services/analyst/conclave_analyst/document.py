"""A document as the analyst holds it in memory."""

from collections.abc import Sequence
from dataclasses import dataclass

from conclave_analyst.extraction.pages import Origin
from conclave_analyst.outline import Outline
from conclave_analyst.search.index import WordIndex


@dataclass(frozen=True)
class Document:
    texts: Sequence[str]
    origins: Sequence[Origin]
    index: WordIndex
    outline: Outline

    def pages_of(self, origin: Origin) -> list[int]:
        return [number for number, own in enumerate(self.origins, 1) if own == origin]
