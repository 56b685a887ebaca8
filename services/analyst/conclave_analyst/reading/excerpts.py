"""The last resort when there is no note: the documents' own text, cut so that each keeps a part."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from conclave_analyst.reading import notices
from conclave_analyst.reading.corpus import Corpus, Place, anchor, place_of, spans
from conclave_analyst.reading.segments import FRAME_TOKENS, head, size
from conclave_shared.values.diagnostics import Diagnostic
from conclave_shared.values.material import PageText

MAX_HANDOVER_TOKENS = 16_000
SHORTEST_EXCERPT_TOKENS = 40


@dataclass(frozen=True)
class Excerpts:
    text: str
    pages: list[PageText]
    diagnostics: list[Diagnostic]


def excerpts(corpus: Corpus, question: str, budget: int) -> Excerpts:
    by_document: dict[str, list[PageText]] = {}
    for page in corpus.pages():
        by_document.setdefault(page.document, []).append(page)
    allowed = shares({label: size(pages) for label, pages in by_document.items()}, budget)
    relevance = corpus.relevance(question)
    kept = {label: _fill(pages, relevance, allowed[label]) for label, pages in by_document.items()}
    shown = [page for pages in kept.values() for page in pages]
    return Excerpts(
        text="\n\n".join(f"{anchor(*place_of(page))}\n{page.text}" for page in shown),
        pages=shown,
        diagnostics=[
            _cut(corpus, label, pages, kept[label])
            for label, pages in by_document.items()
            if pages != kept[label]
        ],
    )


def shares(sizes: Mapping[str, int], budget: int) -> dict[str, int]:
    """Equal parts; what a short document does not need goes to the longer ones."""
    given: dict[str, int] = {}
    for label in sorted(sizes, key=lambda label: sizes[label]):
        given[label] = min(sizes[label], (budget - sum(given.values())) // (len(sizes) - len(given)))
    return given


def _fill(pages: Sequence[PageText], relevance: Mapping[Place, float], budget: int) -> list[PageText]:
    """The best page, the first (which says what the document is), then the others by relevance."""
    ranked = sorted(pages, key=lambda page: -relevance.get(place_of(page), 0))
    kept: list[PageText] = []
    for page in dict.fromkeys([ranked[0], pages[0], *ranked]):
        if kept and budget < min(size([page]), SHORTEST_EXCERPT_TOKENS + FRAME_TOKENS):
            break
        kept.append(page.model_copy(update={"text": head(page.text, budget - FRAME_TOKENS)}))
        budget -= size(kept[-1:])
    return sorted(kept, key=place_of)


def _cut(corpus: Corpus, label: str, whole: Sequence[PageText], kept: Sequence[PageText]) -> Diagnostic:
    share = sum(len(page.text) for page in kept) / sum(len(page.text) for page in whole)
    return notices.CORPUS_CUT(
        name=corpus.name(label),
        percent=min(99, max(1, round(100 * (1 - share)))),
        pages=spans(page.page for page in kept),
        total=len(corpus.documents[label].texts),
    )
