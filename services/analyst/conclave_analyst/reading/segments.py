"""Cuts pages into overlapping segments that each fit a model's window."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from conclave_analyst.reading.corpus import Place, place_of
from conclave_shared.stages.asking import estimate_tokens
from conclave_shared.values.material import PageText

OVERLAP = 0.1
MAX_SEGMENTS = 40
FRAME_TOKENS = 18
"""What the tag around a page costs."""

Segment = list[PageText]


def size(pages: Iterable[PageText]) -> int:
    return sum(estimate_tokens(page.text) + FRAME_TOKENS for page in pages)


def head(text: str, budget: int) -> str:
    """The start of the text that fits the budget."""
    while text and (needed := estimate_tokens(text)) > budget:
        text = text[: max(0, len(text) * budget // needed)]
    return text


def segments(pages: Sequence[PageText], budget: int) -> list[Segment]:
    """Each segment opens with the last tenth of the one before. A page too long for one is split."""
    if size(pages) <= budget:
        return [list(pages)]
    overlap = int(budget * OVERLAP)
    cut: list[Segment] = [[]]
    used = 0
    for piece in _pieces(pages, budget - overlap - FRAME_TOKENS):
        if used + size([piece]) > budget:
            cut.append(_tail(cut[-1], overlap))
            used = size(cut[-1])
        cut[-1].append(piece)
        used += size([piece])
    return cut


def most_relevant(cut: Sequence[Segment], relevance: Mapping[Place, float]) -> list[Segment]:
    """At most `MAX_SEGMENTS`, in their order."""
    best = [max(relevance.get(place_of(page), 0) for page in segment) for segment in cut]
    kept = sorted(range(len(cut)), key=lambda position: -best[position])[:MAX_SEGMENTS]
    return [cut[position] for position in sorted(kept)]


def _pieces(pages: Iterable[PageText], budget: int) -> Iterator[PageText]:
    for page in pages:
        rest = page.text
        while rest:
            text = head(rest, budget) or rest[0]
            yield page.model_copy(update={"text": text})
            rest = rest[len(text) :]


def _tail(segment: Segment, budget: int) -> Segment:
    tail: Segment = []
    for page in reversed(segment):
        text = head(page.text[::-1], budget - size(tail) - FRAME_TOKENS)[::-1]
        if text:
            tail.insert(0, page.model_copy(update={"text": text}))
        if text != page.text:
            break
    return tail
