"""The passage of a source that has most in common with a sentence."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator

from conclave_consolidator.checks_v1.sentences import split_sentences
from conclave_shared.citations.language import fold
from conclave_shared.citations.markdown import Span
from conclave_shared.citations.sentences import trimmed

MAX_PASSAGE_CHARACTERS = 400

_SEEDS = 5
_MAX_POSTINGS = 60
"""A term found in more sentences than this says too little to be worth following."""
_LINE = re.compile(r"[^\n]+")
_TERM = re.compile(r"([^\W\d_]{2,5}|\d+)[^\W\d_]*")
_GROUPING = re.compile(r"[ ,.](?<=\d.)(?=\d{3}\b)")
_COMMON = frozenset(
    re.findall(
        r"\w+",
        "the of and to in is was were are be been by for on at as an with from that this it its his her "
        "he she they their has had have which who also or but not le la les un une des du de et est sont en "
        "au aux que qui dans pour sur par ce ces il elle se sa son ses ou ne pas selon",
    )
)


def terms_of(text: str) -> frozenset[str]:
    """Numbers, and the first five letters of words, which do for stems in either language."""
    return frozenset(_TERM.findall(_GROUPING.sub("", fold(text)))) - _COMMON


class Passages:
    def __init__(self, text: str) -> None:
        self._spans = list(_pieces(text))
        self._terms = [terms_of(text[start:end]) for start, end in self._spans]
        self._postings: dict[str, list[int]] = defaultdict(list)
        for index, terms in enumerate(self._terms):
            for term in terms:
                self._postings[term].append(index)

    def best(self, terms: frozenset[str]) -> tuple[Span, int] | None:
        """The passage and how many of the terms it holds. None when the source has no text."""
        if not self._spans:
            return None
        # Whole numbers, so that the order of a sum cannot change a receipt.
        weights = {
            term: round(100 * math.log(1 + len(self._spans) / len(self._postings[term])))
            for term in terms
            if term in self._postings
        }
        scores: dict[int, int] = defaultdict(int)
        for term, weight in weights.items():
            for index in self._postings[term][:_MAX_POSTINGS]:
                scores[index] += weight
        seeds = sorted(sorted(scores), key=scores.__getitem__, reverse=True)[:_SEEDS] or [0]
        windows = [(seed, *self._widen(seed, scores)) for seed in seeds]

        def held(first: int, last: int) -> set[str]:
            return set().union(*(terms & piece for piece in self._terms[first : last + 1]))

        _, first, last = max(
            windows, key=lambda w: scores[w[0]] + sum(weights[term] for term in held(*w[1:]))
        )
        return (self._spans[first][0], self._spans[last][1]), len(held(first, last))

    def _widen(self, seed: int, scores: dict[int, int]) -> Span:
        """Add the better neighbour for as long as one fits."""
        first = last = seed
        while True:
            before = first > 0 and self._fits(first - 1, last)
            after = last + 1 < len(self._spans) and self._fits(first, last + 1)
            if before and (not after or scores.get(first - 1, 0) > scores.get(last + 1, 0)):
                first -= 1
            elif after:
                last += 1
            else:
                return first, last

    def _fits(self, first: int, last: int) -> bool:
        return self._spans[last][1] - self._spans[first][0] <= MAX_PASSAGE_CHARACTERS


def _pieces(text: str) -> Iterator[Span]:
    """Sentences; one that is too long is cut into its lines, and then between words."""
    for start, end in split_sentences(text, 0, len(text)):
        if end - start <= MAX_PASSAGE_CHARACTERS:
            yield start, end
        else:
            for line in _LINE.finditer(text, start, end):
                yield from _cut(text, *line.span())


def _cut(text: str, start: int, end: int) -> Iterator[Span]:
    half = MAX_PASSAGE_CHARACTERS // 2
    while end - start > MAX_PASSAGE_CHARACTERS:
        space = text.rfind(" ", start + 1, start + half)
        cut = space if space > 0 else start + half
        yield from trimmed(text, start, cut)
        start = cut
    yield from trimmed(text, start, end)
