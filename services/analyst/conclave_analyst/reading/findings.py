"""What the analyst returns, and the check of each finding against the pages that it was shown."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from pydantic import BaseModel

from conclave_analyst.reading.corpus import Corpus, Place, anchor, place_of
from conclave_shared import citations
from conclave_shared.text.phrases import fold, without_addresses
from conclave_shared.values import shorten
from conclave_shared.values.material import PageText

MIN_DECISIVE_QUOTE_CHARACTERS = 12
MAX_QUOTE_CHARACTERS = 1_000

_OMISSION = re.compile(r"[\[(] ?(?:…|\.{3}) ?[\])]|…|\.{3}")


class Quotation(BaseModel):
    quote: str
    document: str
    page: int


class Finding(BaseModel):
    statement: str
    quote: str
    document: str
    page: int


class AnalystNote(BaseModel):
    findings: list[Finding]
    missing: list[str] = []
    ambiguities: list[str] = []
    injections: list[Quotation] = []


@dataclass
class CheckedFinding:
    statement: str
    quote: str = ""
    place: Place | None = None
    cited: set[Place] = field(default_factory=set)
    """`place`, and the pages that the statement itself cites."""
    removed: list[str] = field(default_factory=list)
    moved: str = ""
    ambiguous: str = ""
    misquoted: str = ""

    def line(self) -> str:
        quote = f" « {self.quote} »" if self.quote else ""
        if self.place:
            return f"- {self.statement}{quote} {anchor(*self.place)}"
        if self.ambiguous:
            return f"- {self.statement}{quote} (ambiguous source: several documents have the name cited)"
        return f"- {self.statement}" + ("" if self.cited else " (unverified: no page supports this)")


class Shown:
    """The pages given to one call: the only ones that its note may cite."""

    def __init__(self, corpus: Corpus, pages: Iterable[PageText]) -> None:
        self.pages = corpus.in_order(map(place_of, pages))
        self._corpus = corpus
        self._folded = {place_of(page): _comparable(page.text) for page in self.pages}
        self._citable = citations.Citable(documents=corpus.attached, pages=tuple(self.pages), grounded=False)

    def holding(self, quote: str) -> list[Place]:
        parts = [part for part in map(_comparable, _OMISSION.split(quote)) if part]
        return [place for place, text in self._folded.items() if parts and _in_order(parts, text)]

    def check(self, finding: Finding) -> CheckedFinding:
        checked = self.check_text(finding.statement)
        labels = self._corpus.labels_for(finding.document)
        written = anchor(labels[0] if len(labels) == 1 else shorten(finding.document, 60), finding.page)
        named = [(label, finding.page) for label in labels if (label, finding.page) in self._folded]
        holding = self.holding(finding.quote)
        candidates = [place for place in named if place in holding]
        if not candidates and len(holding) == 1 and len(finding.quote) >= MIN_DECISIVE_QUOTE_CHARACTERS:
            candidates, checked.moved = holding, f"{written} → {anchor(*holding[0])}"
        if candidates:
            checked.quote = shorten(" ".join(finding.quote.split()), MAX_QUOTE_CHARACTERS).strip('«»"“” ')
        elif named and finding.quote.strip():
            checked.misquoted = written
        # With one document, a loose name for it ("the lease") is no invention if the page holds the quote.
        loosely_named = len(self._corpus.attached) == 1 and any(
            page == finding.page for _, page in candidates
        )
        if not (named or loosely_named):
            checked.removed.append(written)
        if len(places := candidates or named) > 1:
            checked.ambiguous = written
        elif places:
            checked.place = places[0]
            checked.cited.add(places[0])
        return checked

    def check_text(self, text: str) -> CheckedFinding:
        checked = citations.check_citations(" ".join(text.split()), self._citable)
        removed = [
            violation.found for violation in checked.violations if violation.kind == "unknown_reference"
        ]
        return CheckedFinding(checked.text, cited=citations.cited_pages(checked.text), removed=removed)


def _comparable(text: str) -> str:
    return fold(without_addresses(text)).replace("'", "").strip(".,;:")


def _in_order(parts: list[str], text: str) -> bool:
    position = 0
    for part in parts:
        if (position := text.find(part, position)) < 0:
            return False
        position += len(part)
    return True
