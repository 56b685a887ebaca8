"""Ranks the pages of a corpus: exact phrase first, then BM25 on stems fused with closeness in meaning."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from conclave_analyst.search.index import WordIndex
from conclave_analyst.search.meaning import Floats, Vectors
from conclave_analyst.search.words import LOOSE, phrase, terms
from conclave_shared.values import Language, shorten

SATURATION = 0.9
LENGTH_WEIGHT = 0.75
MEANING_WEIGHT = 0.5
PHRASE_BONUS = 1.0
SNIPPET_CHARACTERS = 320

_SENTENCE_END = re.compile(r"(?<=\w\w[.!?;])\s+")


@dataclass(frozen=True)
class Match:
    document: int
    """Its position in the corpus, from 0."""
    page: int
    score: float


@dataclass(frozen=True)
class Meaning:
    query: Floats
    documents: Sequence[Vectors | None]


def rank(indexes: Sequence[WordIndex], query: str, limit: int, meaning: Meaning | None = None) -> list[Match]:
    """At most one match a page, best first. By words alone, a page that shares none is no match."""
    scores = _bm25(indexes, query)
    scores /= max(float(scores.max()), 1e-9)
    if meaning is not None:
        scores = (1 - MEANING_WEIGHT) * scores + MEANING_WEIGHT * _closeness(indexes, meaning, scores)
    if (wanted := phrase(query)).strip():
        scores += PHRASE_BONUS * np.array([wanted in page for index in indexes for page in index.phrases])
    starts = np.cumsum([0, *(len(index.lengths) for index in indexes)])
    best = [position for position in np.argsort(-scores, kind="stable")[:limit] if scores[position] > 0]
    documents = np.searchsorted(starts, best, side="right") - 1
    return [
        Match(int(document), int(position - starts[document]) + 1, round(float(scores[position]), 4))
        for document, position in zip(documents, best, strict=True)
    ]


def _bm25(indexes: Sequence[WordIndex], query: str) -> Floats:
    page_count = sum(len(index.lengths) for index in indexes)
    mean_length = max(1.0, sum(int(index.lengths.sum()) for index in indexes) / page_count)
    corpus = []
    for index in indexes:
        scores = np.zeros(len(index.lengths), dtype=np.float32)
        shares_a_stem = np.zeros(len(scores), dtype=bool)
        for term in terms(query, index.language):
            holders = sum(len(other.postings(term)[0]) for other in indexes)
            rarity = math.log(1 + (page_count - holders + 0.5) / (holders + 0.5))
            pages, counts = index.postings(term)
            damping = SATURATION * (1 - LENGTH_WEIGHT + LENGTH_WEIGHT * index.lengths[pages] / mean_length)
            weight = 2 if term[-1].isdigit() else 1  # A word has two terms, a number only one.
            scores[pages] += weight * rarity * counts / (counts + damping)
            shares_a_stem[pages] |= not term.startswith(LOOSE)
        corpus.append(scores * shares_a_stem)
    return np.concatenate(corpus)


def _closeness(indexes: Sequence[WordIndex], meaning: Meaning, by_words: Floats) -> Floats:
    """From 0 to 1. A page with no vector keeps its score by words, so as not to fall behind for that."""
    cosines = np.concatenate(
        [
            vectors.closeness(meaning.query, len(index.lengths))
            if vectors
            else np.full(len(index.lengths), np.nan)
            for index, vectors in zip(indexes, meaning.documents, strict=True)
        ]
    )
    known = cosines[~np.isnan(cosines)]
    if not len(known):
        return by_words
    spread = known.max() - known.min()
    scaled = (cosines - known.min()) / spread if spread > 1e-6 else np.maximum(cosines, 0)
    return np.where(np.isnan(cosines), by_words, scaled).astype(np.float32)


def snippet(text: str, query: str, language: Language) -> str:
    """The stretch of the page that shares the most terms with the query."""
    wanted = set(terms(query, language))
    pieces = [
        sentence[start : start + SNIPPET_CHARACTERS]
        for sentence in _SENTENCE_END.split(" ".join(text.split()))
        for start in range(0, len(sentence), SNIPPET_CHARACTERS)
    ]
    shared = [len(wanted.intersection(terms(piece, language))) for piece in pieces]
    best = shared.index(max(shared)) if shared else 0
    return shorten(" ".join(pieces[best : best + 5]), SNIPPET_CHARACTERS + 1)
