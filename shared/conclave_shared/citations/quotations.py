"""Quotations, looked up as whole words in their order, whatever their case, accents and punctuation."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate

from conclave_shared.citations.language import fold
from conclave_shared.citations.passages import terms_of

_QUOTATION = re.compile(r'«([^«»]++)»|“([^“”]++)”|(?<![\w=])"([^"]++)"')
_OMISSION = re.compile(r"(?:\b\w{1,30})?\[\w{1,4}\]\w*|\[[^\[\]]*\]|\((?:…|\.\.\.)\)|…|\.\.\.|\0+")
_WORD = re.compile(r"[^\W_]+")
_FULL_STOP = re.compile(r"(?<=[a-z]{4})[.!?]\s")
_LONG_WORD = re.compile(r"[^\W\d_]{4,}")
_NEGATION = re.compile("ne?|pas|non|ni|jamais|aucune?|nul|sans|not?|never|cannot|neither|nor|t")
_NAMES_A_TERM = re.compile(
    r"(?:\b(?:l[ae]s?|une?|d[eu]s?|aux?|ce(?:t|tte|s)?|s(?:on|a|es)|en|the|an?|dit(?:es?|s)|(?:appel|nomm)ée?s?"
    r"|appelle|so-called|known as|termed|termes?|term|notion|principe|règle|dispositif|loi|clause)\s"
    r"|\b[ld]'|[,(] ?dit )[*_]*\Z",
    re.IGNORECASE,
)
_REPORTS_SPEECH = re.compile(
    r"\b(?:(?<!on )parl(?:e|ent|é)|évoqu|qualifi|dénonc|déclar|décri|salu|critiqu|affirm|juge\b|écri[tv]"
    r"|sa(?:ys?|id)\b|describ|call(?:s|ed)\b(?<!so-called)|wr[io]te|prais|critici|denounc|sp(?:eaks|oke))",
    re.IGNORECASE,
)
_MAX_TERM_WORDS = 4
_MAX_TRIES = 50
"""Occurrences of one piece that are tried, which bounds the work in a repetitive source."""


def find_quotations(claim: str) -> Iterator[tuple[str, bool]]:
    """Each with whether it only names a notion, as in `le « forfait jours »`, and so quotes nobody."""
    for match in _QUOTATION.finditer(claim):
        quoted = match[1] or match[2] or match[3]
        window = claim, max(0, match.start() - 60), match.start()
        is_term = (
            len(quoted.split()) <= _MAX_TERM_WORDS
            and (quoted.strip()[:1].islower() or match[0].startswith("«"))
            and bool(_NAMES_A_TERM.search(*window))
            and not _REPORTS_SPEECH.search(*window)
        )
        yield quoted, is_term


def count_pieces(claim: str) -> int:
    return sum(len(_OMISSION.split(match[0][1:-1])) for match in _QUOTATION.finditer(claim))


class Wording:
    """The words of a source, run together, since extraction from a PDF moves spaces and hyphens."""

    def __init__(self, text: str) -> None:
        self._text = text
        sentences = [_WORD.findall(sentence) for sentence in _FULL_STOP.split(fold(text))]
        self._words = [word for sentence in sentences for word in sentence]
        self._letters = "".join(self._words)
        self._starts = [0, *accumulate(map(len, self._words))]
        self._edges = set(self._starts)
        self._stops = list(accumulate(sum(map(len, sentence)) for sentence in sentences))

    @cached_property
    def _terms(self) -> frozenset[str]:
        return terms_of(self._text)

    @cached_property
    def _uninflected(self) -> str:
        return _uninflected(self._words)

    def holds(self, quotation: str) -> bool:
        pieces = [piece for piece in map(_letters, _OMISSION.split(quotation)) if piece]
        if not pieces or any(self._goes_on(end, pieces[1:]) for _, end in self._places(pieces[0], 0)):
            return True
        words = _WORD.findall(fold(quotation))
        if len(pieces) == 1 and len(words) <= _MAX_TERM_WORDS and pieces[0] not in self._letters:
            return _uninflected(words) in self._uninflected or self._knows_title(quotation)
        return any(f"{pieces[0]}{ending}" in self._words for ending in "sex") or self._knows_title(quotation)

    def reverses(self, term: str) -> bool:
        """The source has the term only behind a prefix that denies it."""
        return bool(re.search(rf" (?:i[lmnr]|non ?|un|dis){re.escape(_stems(term))} ", self._uninflected))

    def _places(self, piece: str, cursor: int) -> Iterator[tuple[int, int]]:
        for _ in range(_MAX_TRIES):
            if (start := self._letters.find(piece, cursor)) < 0:
                return
            cursor = start + 1
            denied = start - 3 in self._edges and self._letters.endswith("non", 0, start)
            if start in self._edges and start + len(piece) in self._edges and not denied:
                yield start, start + len(piece)

    def _goes_on(self, end: int, pieces: list[str]) -> bool:
        for piece in pieces:
            place = next(self._places(piece, end), None)
            if not place or self._changes_meaning(end, place[0]):
                return False
            end = place[1]
        return True

    def _changes_meaning(self, start: int, end: int) -> bool:
        """The omission drops a negation, or joins the beginning of one sentence to the end of another."""
        first, last = bisect_left(self._starts, start), bisect_left(self._starts, end)
        edges = self._words[first:last] if last - first <= 4 else [self._words[first], self._words[last - 1]]
        stops = self._stops[bisect_left(self._stops, start) : bisect_right(self._stops, end)]
        return any(map(_NEGATION.fullmatch, edges)) or (bool(stops) and start < stops[0] and stops[-1] < end)

    def _knows_title(self, quotation: str) -> bool:
        """A title is a name, which a source may shorten, rather than words that someone said."""
        words = _LONG_WORD.findall(quotation)
        if not words or not all(word[0].isupper() for word in words):
            return False
        if _letters(quotation.removeprefix("The ")) in self._letters and len(quotation.split()) > 1:
            return True
        return 2 * sum(terms_of(word) <= self._terms for word in words) > len(words)


def _letters(text: str) -> str:
    return "".join(_WORD.findall(fold(text)))


def _stems(text: str) -> str:
    return _uninflected(_WORD.findall(fold(text))).strip()


def _uninflected(words: list[str]) -> str:
    return f" {' '.join(word.rstrip('esx') or word for word in words)} "
