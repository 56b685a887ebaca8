"""A document as one text, and the overlapping windows in which an agent reads it."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from conclave_shared.stages.asking.briefs import CHARACTERS_PER_TOKEN
from conclave_shared.text.phrases import Haystack

WINDOW_CHARACTERS = 12_000
MIN_WINDOW_CHARACTERS = 1_500
OVERLAP_SHARE = 0.1

_BREAKS = ("\n\n", ".\n", ". ", "\n", " ")


class Span(NamedTuple):
    """Offsets in the whole document's text, the end excluded."""

    start: int
    end: int

    @property
    def length(self) -> int:
        return self.end - self.start

    def shared_with(self, other: "Span") -> int:
        return max(0, min(self.end, other.end) - max(self.start, other.start))


class Document:
    def __init__(self, pages: Sequence[str]) -> None:
        self.text = "\n".join(pages)
        self._page_starts = list(accumulate((len(page) + 1 for page in pages), initial=0))
        self._haystacks: dict[Span, Haystack] = {}

    def __getitem__(self, span: Span) -> str:
        return self.text[span.start : span.end]

    def haystack(self, window: Span) -> Haystack:
        """Folding costs more than searching, and agents mostly share their windows."""
        if window not in self._haystacks:
            self._haystacks[window] = Haystack(self[window])
        return self._haystacks[window]

    def page_at(self, offset: int) -> int:
        return bisect_right(self._page_starts, offset)

    def page_start(self, page: int) -> int:
        return self._page_starts[page - 1]

    def pages_in(self, span: Span) -> list[tuple[int, str]]:
        """The number of each page that the span touches, with the part of its text that is inside."""
        starts = self._page_starts
        return [
            (page, self.text[max(span.start, starts[page - 1]) : min(span.end, starts[page] - 1)])
            for page in range(self.page_at(span.start), self.page_at(span.end - 1) + 1)
        ]


def window_size(context_tokens: int | None, prompt_tokens: int) -> int:
    """A reply quotes the text and comments on it, so the text gets a third of what the prompt leaves."""
    if context_tokens is None:
        return WINDOW_CHARACTERS
    room = (context_tokens - prompt_tokens) * CHARACTERS_PER_TOKEN // 3
    return max(MIN_WINDOW_CHARACTERS, min(WINDOW_CHARACTERS, room))


def windows(text: str, size: int = WINDOW_CHARACTERS) -> list[Span]:
    """Cover the text so that any passage no longer than the overlap is whole in some window."""
    overlap = int(size * OVERLAP_SHARE)
    spans, start = [], 0
    while start + size < len(text):
        end = _break_before(text, start + size, overlap)
        spans.append(Span(start, end))
        start = _break_before(text, end - overlap, overlap // 2)
    spans.append(Span(start, len(text)))
    return [span for span in spans if text[span.start : span.end].strip()]


def halves(window: Span) -> tuple[Span, Span]:
    middle, margin = (window.start + window.end) // 2, int(window.length * OVERLAP_SHARE / 2)
    return Span(window.start, middle + margin), Span(middle - margin, window.end)


def page_ranges(pages: Iterable[int]) -> str:
    """Such as `1-3, 7`."""
    stretches = groupby(enumerate(sorted(set(pages))), lambda ranked: ranked[1] - ranked[0])
    ranges = ([page for _, page in stretch] for _, stretch in stretches)
    return ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in ranges)


def _break_before(text: str, offset: int, reach: int) -> int:
    for separator in _BREAKS:
        if (found := text.rfind(separator, offset - reach, offset)) >= 0:
            return found + len(separator)
    return offset
