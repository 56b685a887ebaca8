"""The passage of a source that has most in common with a sentence."""

import math
import re
from bisect import bisect_left
from collections import Counter, defaultdict

from conclave_shared.citations.language import fold
from conclave_shared.citations.markdown import Span
from conclave_shared.citations.material import cut_material

MAX_PASSAGE_CHARACTERS = 400

_RESTATED_SHARE = 0.6
_CLOSE_SHARE = 0.7
_SEEDS = 3
_SHORT_SENTENCE_TERMS = 4
_MAX_POSTINGS = 60
"""A term found in more sentences than this says too little to be worth following."""
_TERM = re.compile(r"([^\W\d_]{2,5}|\d+)[^\W\d_]*")
_GROUPING = re.compile(r"([0-9])[ ,.\u00a0\u202f](?=\d{3}\b)")
_COMMON = frozenset(
    re.findall(
        r"\w+",
        "the of and to in is was were are be been by for on at as an with from that this it its his her "
        "he she they their has had have which who also or but not le la les un une des du de et est sont en "
        "au aux que qui dans pour sur par ce ces il elle se sa son ses ou ne pas selon "
        "avec plus etre ete ont peut doit cette leur leurs tout tous qu si can may must will than",
    )
)


def terms_of(text: str) -> frozenset[str]:
    """Numbers, and the first five letters of words, which do for stems in either language."""
    return frozenset(_TERM.findall(_GROUPING.sub(r"\1", fold(text)))) - _COMMON


class Vocabulary(dict[str, frozenset[str]]):
    """`terms_of`, remembered word by word, since the sources of one text share most of theirs."""

    def __missing__(self, word: str) -> frozenset[str]:
        return self.setdefault(word, terms_of(word))

    def terms_of(self, text: str) -> frozenset[str]:
        return frozenset[str]().union(*map(self.__getitem__, _GROUPING.sub(r"\1", text).split()))


class Passages:
    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        self._spans = cut_material(text, MAX_PASSAGE_CHARACTERS)
        self._terms = [vocabulary.terms_of(text[start:end]) for start, end in self._spans]
        self._postings: dict[str, list[int]] = defaultdict(list)
        for index, terms in enumerate(self._terms):
            for term in terms:
                self._postings[term].append(index)

    def best(self, terms: frozenset[str]) -> tuple[Span, int] | None:
        """The passage and how many of the terms it holds. None when too little of them is found."""
        # Whole numbers, so that the order of a sum cannot change a receipt.
        weights = {
            term: round(100 * math.log(1 + len(self._spans) / len(self._postings[term])))
            for term in terms
            if term in self._postings
        }
        scores: dict[int, int] = defaultdict(int)
        rare = [term for term in weights if len(self._postings[term]) <= _MAX_POSTINGS]
        for term in rare or weights:
            weight = weights[term]
            for index in self._postings[term][:_MAX_POSTINGS]:
                scores[index] += weight
        seeds = sorted(sorted(scores), key=scores.__getitem__, reverse=True)[:_SEEDS]
        if not seeds:
            return None
        windows = [self._widen(seed, scores) for seed in seeds]
        held = [terms & frozenset().union(*self._terms[first : last + 1]) for first, last in windows]
        totals = [
            scores[seed] + sum(map(weights.__getitem__, each)) for seed, each in zip(seeds, held, strict=True)
        ]
        best = totals.index(max(totals))
        (first, last), count = windows[best], len(held[best])
        # One word in common with a long sentence is chance.
        if count == 1 and len(terms) > _SHORT_SENTENCE_TERMS:
            return None
        return (self._spans[first][0], self._spans[last][1]), count

    def restated(self, terms: frozenset[str], within: Span) -> Span | None:
        """The one sentence of a passage that has most of the words, when no other comes close."""
        words = {term for term in terms if term.isalpha()}
        first, last = (bisect_left(self._spans, (offset,)) for offset in within)
        best = max(range(first, last), key=lambda index: len(words & self._terms[index]))
        shared = words & self._terms[best]
        if len(shared) < max(_SHORT_SENTENCE_TERMS, len(words) * _RESTATED_SHARE):
            return None
        others = Counter(index for word in words for index in self._postings.get(word, ()) if index != best)
        return self._spans[best] if max(others.values(), default=0) <= len(shared) * _CLOSE_SHARE else None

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
