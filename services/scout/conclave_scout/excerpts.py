"""Chooses which part of a long page is worth its place in a prompt."""

import math
import re
import textwrap
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, chain, islice

from conclave_scout.legal_pages import ENDED, HOLDING, NOTE
from conclave_shared.law.codes import plain

PASSAGE_CHARACTERS = 320
STEM_LETTERS = 5
GAP = " […] "
FIGURE_WORTH = 0.5
"""Next to a word of the subject that the page has only once, which is worth 1."""
NEIGHBOUR_SHARE = 0.4
ESSENTIAL_SHARE = 0.45
MENU_CHARACTERS = 60
MENU_SHARE = 0.3

_EMPTY_WORDS = frozenset(
    re.findall(
        r"\w+",
        "les des une aux est sont que qui quoi quel quels quelle quelles dans pour par sur avec sans pas "
        "elle son ses comment peut doit cette ces the and for are was what which how does "
        "with from that this",
    )
)

_BREAK = re.compile(r"\n+|(?<=[a-zà-ÿ)%€]{2}[.!?]) +|(?<=\},) ")
_NOT_FIGURES = re.compile(
    r"\b\d{1,4}[/-]\d{1,2}[/-]\d{1,4}\b|\b[LRD]\.? ?\d[\d-]*|n° ?[\d-]+"
    r"|\b\d{1,2}(?:er)? (?:janv|f[ée]v|mars|avr|mai|juin|juil|ao[uû]|sep|oct|nov|d[ée]c)"
    r"|\b(?:19|20)\d\d\b(?! ?(?:[%€$]|euros))"
)


def has_figures(text: str) -> bool:
    """Whether it states a quantity. Dates and the numbers of legal texts are not quantities."""
    return re.search(r"(?<![^\W\d])\d", _NOT_FIGURES.sub("", text)) is not None


def best_excerpt(text: str, subject: str, limit: int) -> str:
    """The passages closest to the subject, verbatim and in the page's order.

    A ruling's holding, an article's note and a mention of repeal come first, whatever the subject.
    """
    if len(text) <= limit:
        return text
    passages = _passages(text)
    worth = _with_neighbours(_closeness(passages, subject))
    chosen: set[int] = set()
    room = limit
    for position in (*_essential(passages, limit), *sorted(range(len(passages)), key=lambda n: -worth[n])):
        if position not in chosen and (size := len(passages[position]) + len(GAP)) <= room:
            chosen.add(position)
            room -= size
    return _joined(passages, sorted(chosen))


def adds_to(known: str, excerpt: str) -> bool:
    """Whether a second excerpt of a page says anything that the first did not."""
    passages = _passages(excerpt.replace(GAP.strip(), "\n"))
    return any(passage.strip() not in known and not _is_menu(passage) for passage in passages)


def _closeness(passages: list[str], subject: str) -> list[float]:
    """A word counts for more the rarer it is in the page."""
    wanted = _stems(subject)
    shared = [sorted(wanted & _stems(passage)) for passage in passages]
    counts = Counter(chain.from_iterable(shared))
    rarest = math.log(1 + len(passages))
    return [
        (
            sum(math.log(1 + len(passages) / counts[stem]) for stem in stems) / rarest
            + FIGURE_WORTH * has_figures(text)
        )
        * (MENU_SHARE if _is_menu(text) else 1)
        for text, stems in zip(passages, shared, strict=True)
    ]


def _with_neighbours(own: list[float]) -> list[float]:
    """A rule's conditions and exceptions stand beside it, in other words."""

    def fade(carried: float, worth: float) -> float:
        return max(carried * NEIGHBOUR_SHARE, worth)

    before = [0, *accumulate(own, fade)]
    after = [*reversed([*accumulate(reversed(own), fade)]), 0]
    return [worth + NEIGHBOUR_SHARE * max(before[n], after[n + 1] / 2) for n, worth in enumerate(own)]


def _essential(passages: list[str], limit: int) -> Iterator[int]:
    yield from islice((n for n, passage in enumerate(passages) if ENDED.search(passage)), 1)
    for marker in (HOLDING, NOTE):
        starts = [n for n, passage in enumerate(passages) if marker.search(passage)]
        room = max(limit * ESSENTIAL_SHARE, PASSAGE_CHARACTERS)
        for position in range(starts[-1], len(passages)) if starts else ():
            room -= len(passages[position])
            if room < 0 or (position > starts[-1] + 1 and _is_menu(passages[position])):
                break
            yield position


def _is_menu(passage: str) -> bool:
    return len(passage) < MENU_CHARACTERS and not re.search(r"[.;:!|]$|\d", passage)


def _passages(text: str) -> list[str]:
    return [
        passage
        for sentence in dict.fromkeys(_BREAK.split(text))
        for passage in textwrap.wrap(sentence, PASSAGE_CHARACTERS, break_on_hyphens=False)
    ]


def _stems(text: str) -> set[str]:
    words = set(re.findall(r"[a-z]{3,}|\d[\d-]+", plain(text).lower())) - _EMPTY_WORDS
    return {word[:STEM_LETTERS].removesuffix("s") if word.isalpha() else word for word in words}


def _joined(passages: list[str], chosen: list[int]) -> str:
    previous = [-1, *chosen]
    return "".join(
        (" " if position == before + 1 else GAP) + passages[position]
        for before, position in zip(previous, chosen, strict=False)
    ).strip()
