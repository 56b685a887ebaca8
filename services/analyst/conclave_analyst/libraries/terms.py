"""What a library's index is given for a page, and for a query."""

from collections.abc import Collection, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from conclave_analyst.search.words import LOOSE, STOP_WORDS, language_of, phrase, terms_of, words
from conclave_shared.values import Language

LEAD_WORDS = 40


class PageTerms(NamedTuple):
    """Terms between spaces, in the order of the text."""

    page: int
    language: Language
    stems: str
    loose: str
    lead: str
    """Of the file's name and opening words, which say what it is about. Only its first page has any."""


class Wanted(NamedTuple):
    stems: list[str]
    loose: list[str]
    phrases: list[list[str]]
    """The query's stems in order, for each language."""


def page_terms(name: str, texts: Sequence[str]) -> list[PageTerms]:
    """Of the pages that have text."""
    phrases = {number: phrase(text) for number, text in enumerate(texts, 1) if text}
    language = language_of(list(phrases.values()))
    pages: list[PageTerms] = []
    for number, spaced in phrases.items():
        stems, loose = _split(words(spaced), language)
        lead = [] if pages else [*words(phrase(PurePosixPath(name).stem)), *spaced.split()[:LEAD_WORDS]]
        pages.append(PageTerms(number, language, *map(" ".join, (stems, loose, _split(lead, language)[0]))))
    return pages


def wanted_by(query: str, languages: Collection[Language]) -> Wanted:
    """The query is stemmed in each of the library's languages, without the stop words of any."""
    spaced = phrase(query)
    kept = [word for word in words(spaced) if not any(word in STOP_WORDS[each] for each in languages)]
    split = [_split(kept, language) for language in sorted(languages)]
    return Wanted(
        stems=list(dict.fromkeys(term for stems, _ in split for term in stems)),
        loose=list(dict.fromkeys(term for _, loose in split for term in loose)),
        phrases=[_split(spaced.split(), language)[0] for language in sorted(languages)],
    )


def _split(given: Sequence[str], language: Language) -> tuple[list[str], list[str]]:
    terms = [term for word in given for term in terms_of(word, language)]
    return [term for term in terms if term[0] != LOOSE], [term[1:] for term in terms if term[0] == LOOSE]
