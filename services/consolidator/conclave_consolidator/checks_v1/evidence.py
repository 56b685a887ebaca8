"""For each cited sentence: the best passage of what it cites, and what cannot be found there."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cached_property

from conclave_consolidator.checks_v1.figures import Figure, Figures, find_figures, spelt_figures
from conclave_consolidator.checks_v1.passages import Passages, terms_of
from conclave_consolidator.checks_v1.sentences import cited_sentences
from conclave_shared.citations.dates import Day, WrittenDate, days_in, find_dates
from conclave_shared.citations.findings import Citable, Evidence, Passage
from conclave_shared.citations.language import fold
from conclave_shared.citations.prose import HIDDEN, Prose, cover
from conclave_shared.citations.sentences import REFERENCE, Sentence

MAX_COUNTED_IN_PASSING = 10
"""A small number in words, as in "the three sources agree", is often the writer's own count."""

_QUOTATION = re.compile(r'«([^«»]++)»|“([^“”]++)”|(?<![\w=])"([^"]++)"')
_OMISSION = re.compile(r"\[[^\[\]]*\]|\((?:…|\.\.\.)\)|…|\.\.\.|\0+")
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_LONG_WORD = re.compile(r"[^\W\d_]{4,}")
_YEAR = re.compile(r"(?:19|20)\d\d")
_NO_FIGURE = re.compile(
    r"\[\^?\w{1,3}\]|\(pp?\. ?[\d –-]+\)|\(\d\)|</?\w+>|(?<=\b(?:19|20)\d\d[-–/])\d\d\b(?![-/])"
    r"|\A\W*S?\d{1,2}[.)] "
)


class _Cited:
    """A source or a page, read only as far as the sentences that cite it require."""

    def __init__(self, text: str, metadata: str) -> None:
        self.text = text
        self._whole = f"{metadata}\n{text}"

    @cached_property
    def passages(self) -> Passages:
        return Passages(self.text)

    @cached_property
    def figures(self) -> Figures:
        return Figures(self._whole)

    @cached_property
    def days(self) -> set[Day]:
        return days_in(self._whole)

    @cached_property
    def letters(self) -> str:
        return _letters(self._whole)

    @cached_property
    def terms(self) -> frozenset[str]:
        return terms_of(self._whole)


def check_evidence(checked_text: str, citable: Citable) -> tuple[Evidence, ...]:
    """One entry for each sentence, table cell or list item that cites a supplied source or page."""
    if not REFERENCE.search(checked_text):
        return ()
    names = {document.label: document.name for document in citable.documents}
    supplied = {
        f"S{number}": _Cited(source.text, f"{source.title}\n{source.publisher}\n{source.published or ''}")
        for number, source in enumerate(citable.sources, 1)
    } | {
        f"{page.document} p. {page.page}": _Cited(page.text, names.get(page.document, ""))
        for page in citable.pages
    }
    prose = Prose(checked_text)
    found = (_evidence(prose, sentence, supplied) for sentence in cited_sentences(prose))
    return tuple(evidence for evidence in found if evidence.references)


def _claim(sentence: Sentence) -> str:
    return cover(sentence.text, [group[:2] for group in sentence.groups], HIDDEN)


def _quotations(claim: str) -> Iterator[str]:
    return (match[1] or match[2] or match[3] for match in _QUOTATION.finditer(claim))


def _evidence(prose: Prose, sentence: Sentence, supplied: dict[str, _Cited]) -> Evidence:
    cited = {
        name: supplied[name] for group in sentence.groups for name in group.references if name in supplied
    }
    claim = _claim(sentence)
    passages = list(_passages(claim, cited))
    start, end = prose.written_at(sentence.start), prose.written_at(sentence.start + len(sentence.text))
    return Evidence(
        sentence=prose.markdown[start:end],
        start=start,
        end=end,
        references=tuple(cited),
        passage=max(passages, key=lambda pair: pair[1])[0].text if passages else "",
        passages=tuple(passage for passage, _ in passages),
        missing=tuple(
            dict.fromkeys([*_missing_quotations(claim, cited), *_missing_figures(claim, sentence, cited)])
        ),
    )


def _passages(claim: str, cited: dict[str, _Cited]) -> Iterator[tuple[Passage, int]]:
    terms = terms_of(claim)
    for reference, source in cited.items():
        if best := source.passages.best(terms):
            (start, end), score = best
            yield Passage(reference=reference, text=source.text[start:end], start=start, end=end), score


def _missing_quotations(claim: str, cited: dict[str, _Cited]) -> Iterator[str]:
    for quotation in _quotations(claim):
        parts = [_letters(part) for part in _OMISSION.split(quotation)]
        if not any(all(part in source.letters for part in parts) for source in cited.values()) and not any(
            _is_known_title(quotation, source) for source in cited.values()
        ):
            yield " ".join(quotation.replace(HIDDEN, "").split())


def _is_known_title(quotation: str, source: _Cited) -> bool:
    """A title is a name, which a source may shorten, rather than words that someone said."""
    words = _LONG_WORD.findall(quotation)
    if not words or not all(word[0].isupper() for word in words):
        return False
    return 2 * sum(terms_of(word) <= source.terms for word in words) > len(words)


def _letters(text: str) -> str:
    """Spaces and punctuation do not count: extraction from a PDF moves them."""
    return _NOT_ALPHANUMERIC.sub("", fold(text))


def _missing_figures(claim: str, sentence: Sentence, cited: dict[str, _Cited]) -> Iterator[str]:
    claim = cover(claim, [match.span() for match in _NO_FIGURE.finditer(claim)], HIDDEN)
    dates = [written for written in find_dates(claim) if written.readings[0].month]
    for written in dates:
        if not any(_holds_date(source, written) for source in cited.values()):
            yield written.match[0]
    claim = cover(claim, [written.match.span() for written in dates], HIDDEN)
    figures = [figure for figure in find_figures(claim) if not _is_in_a_name(claim, figure)]
    figures += [figure for figure in spelt_figures(claim) if max(figure.values) > MAX_COUNTED_IN_PASSING]
    clauses = [min(bisect_left(sentence.groups, (f.start,)), len(sentence.groups) - 1) for f in figures]
    # When each reference follows a figure of its own, each answers for its own figures only.
    apart = len(set(clauses)) == len(sentence.groups)
    for figure, clause in zip(figures, clauses, strict=True):
        own = apart and not _YEAR.fullmatch(claim, figure.start, figure.end)
        names = [name for name in sentence.groups[clause].references if name in cited] if own else cited
        if not any(cited[name].figures.holds(figure) for name in names):
            yield claim[figure.start : figure.end]


def _holds_date(source: _Cited, written: WrittenDate) -> bool:
    """A source often gives the year in one place, and the day or month in another."""
    if not written.readings[0].year:
        return any(day[1:] == written.readings[0][1:] for day in source.days)
    return any(
        day in source.days or (Day(day.year) in source.days and Day(0, day.month, day.day) in source.days)
        for day in written.readings
    )


def _is_in_a_name(claim: str, figure: Figure) -> bool:
    """`CO2` and `T3` are words; `L2121-8` is a figure."""
    return claim[figure.start - 1 : figure.start].isalpha() and figure.end - figure.start < 3
