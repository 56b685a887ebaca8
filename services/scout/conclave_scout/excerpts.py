"""Chooses which part of a long page is worth its place in a prompt."""

import re
import textwrap

from conclave_shared.law.codes import plain

PASSAGE_CHARACTERS = 320
STEM_LETTERS = 5
GAP = " […] "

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
    """The passages closest to the subject, figures first, verbatim and in the page's order."""
    if len(text) <= limit:
        return text
    passages, wanted = _passages(text), _stems(subject)
    worth = [len(wanted & _stems(passage)) + 2 * has_figures(passage) for passage in passages]
    chosen, room = [], limit
    for position in sorted(range(len(passages)), key=lambda position: -worth[position]):
        if (size := len(passages[position]) + len(GAP)) <= room:
            chosen.append(position)
            room -= size
    return _joined(passages, sorted(chosen))


def _passages(text: str) -> list[str]:
    return [
        passage
        for sentence in dict.fromkeys(_BREAK.split(text))
        for passage in textwrap.wrap(sentence, PASSAGE_CHARACTERS, break_on_hyphens=False)
    ]


def _stems(text: str) -> set[str]:
    return {word[:STEM_LETTERS] for word in re.findall(r"\w{4,}", plain(text).lower())}


def _joined(passages: list[str], chosen: list[int]) -> str:
    previous = [-1, *chosen]
    return "".join(
        (" " if position == before + 1 else GAP) + passages[position]
        for before, position in zip(previous, chosen, strict=False)
    ).strip()
