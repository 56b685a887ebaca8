"""The figures, dates, quotations and article numbers of a statement, and those that nothing bears out."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from conclave_shared.citations import surroundings
from conclave_shared.citations.articles import find_articles
from conclave_shared.citations.calculations import factors_named, results_of
from conclave_shared.citations.figures import Figure, find_figures, plain, spelt_figures, with_shared_units
from conclave_shared.citations.holdings import Holdings, language_of, written_dates
from conclave_shared.citations.implied import fractions
from conclave_shared.citations.number_words import spelt_numbers
from conclave_shared.citations.prose import HIDDEN, Prose, cover
from conclave_shared.citations.quotations import find_quotations
from conclave_shared.citations.sentences import REFERENCE
from conclave_shared.citations.sums import MAX_OPERANDS, is_computed, may_be_computed
from conclave_shared.values import Language

MAX_COUNTED_IN_PASSING = 10
"""A small number in words, as in "the three sources agree", is often the writer's own count."""

_MAX_COMPUTED = 6
"""How many missing figures of one statement may be explained by arithmetic."""
_NO_FIGURE = re.compile(
    r"\[\^?\w{1,3}\]|\(pp?\. ?[\d –-]+\)|\(\d\)|</?\w+>|(?<=\b(?:19|20)\d\d[-–/])\d\d\b(?![-/])"
    r"|\A\W*S?\d{1,2}[.)] |\A(?:\| *|(?:#|N°|No\.?|Étape|Step|Rang): )\d{1,2} *\|"
)
_DEFINITE = re.compile(r"\b(?:[lcdms]es|aux|the|these|those|both|its|their)\s\Z", re.IGNORECASE)
_SEVERAL_PARTS = re.compile("deux|trois|quatre|two|three")
"""Unlike "un tiers" or "a quarter", these can only be fractions."""
_IDIOM = re.compile(r"un jour|une journée|one day|one foot", re.IGNORECASE)


def missing_details(
    wording: str, proofs: Sequence[str], *, given: str = "", calculation: str = ""
) -> tuple[str, ...]:
    """As the statement writes them. `given` is what the user wrote, and `calculation` the checker's."""
    details = Details(REFERENCE.sub(lambda reference: HIDDEN * len(reference[0]), Prose(wording).words))
    proof, (user, given_figures) = Holdings("\n".join(proofs)), _read_question(given)
    known = [proof, user]
    if calculation:
        known.append(results_of(calculation, [*known, factors_named(wording)], details.language))
    return details.missing(known, lambda _: known, given=given_figures, near=proof.text)


@lru_cache(maxsize=4)
def _read_question(given: str) -> tuple[Holdings, Sequence[Figure]]:
    """Once for all the statements of a text."""
    user = Holdings(given)
    return user, figures_of(user.text)


def figures_of(text: str) -> list[Figure]:
    """The first few of a question or a passage, which a statement may have calculated from."""
    return [figure for figure in Details(text[:2000]).figures if not figure.is_year][: 2 * MAX_OPERANDS]


class Details:
    """`claim` has its references, code and addresses hidden."""

    def __init__(self, claim: str, language: Language | None = None) -> None:
        self._claim = claim
        text = plain(claim)
        self.language = language or language_of(text)
        text = _hidden(text, [match.span() for match in _NO_FIGURE.finditer(text)])
        self._articles = list(find_articles(text))
        text = _hidden(text, [article[:2] for article in self._articles])
        spelt = list(spelt_numbers(text))
        self._dates = list(written_dates(text, spelt, self.language))
        self._date_spans = [
            (
                min([start, *(number.start for number in spelt if number.start < start < number.end)]),
                max([end, *(number.end for number in spelt if number.start < end < number.end)]),
            )
            for start, end in (written.match.span() for written in self._dates)
        ]
        text = _hidden(text, self._date_spans)
        shares = list(fractions(text))
        text = _hidden(text, [share[1:3] for share in shares])
        spelt = [number for number in spelt if text[number.start] != HIDDEN]
        figures = [*find_figures(text, self.language), *spelt_figures(text, spelt)]
        figures += [share for share in shares if _SEVERAL_PARTS.match(share.text, share.start)]
        self.figures = [figure for figure in with_shared_units(figures) if not _is_in_a_name(figure)]

    def missing(
        self,
        known: Sequence[Holdings],
        answering_for: Callable[[Figure], Sequence[Holdings]],
        *,
        given: Sequence[Figure],
        near: str,
    ) -> tuple[str, ...]:
        """`near` holds the passages whose figures may have gone into a sum."""
        spans = [each[:2] for each in self._articles if not any(k.articles.holds(each) for k in known)]
        dates = zip(self._dates, self._date_spans, strict=True)
        spans += [span for written, span in dates if not any(k.holds_date(written) for k in known)]
        spans += [figure[1:3] for figure in self._missing_figures(answering_for, given, near)]
        found = [*self._missing_quotations(known), *(self._claim[start:end] for start, end in spans)]
        return tuple(dict.fromkeys(found))

    def _missing_quotations(self, known: Sequence[Holdings]) -> Iterator[str]:
        for quoted, is_term in find_quotations(self._claim.replace("’", "'")):
            if not any(each.wording.holds(quoted) for each in known) and (
                not is_term or any(each.wording.reverses(quoted) for each in known)
            ):
                start = self._claim.replace("’", "'").index(quoted)
                yield " ".join(self._claim[start : start + len(quoted)].replace(HIDDEN, "").split())

    def _missing_figures(
        self,
        answering_for: Callable[[Figure], Sequence[Holdings]],
        given: Sequence[Figure],
        near: str,
    ) -> Iterator[Figure]:
        proved: list[Figure] = []
        unproved: dict[str, Figure] = {}
        for figure in self.figures:
            written = figure.text[figure.start : figure.end]
            if written in unproved or not _is_checked(figure, known := answering_for(figure)):
                continue
            if any(each.holds_figure(figure) for each in known):
                proved.append(figure)
            else:
                unproved[written] = figure
        for rank, figure in enumerate(unproved.values()):
            shown = [*proved[: 2 * MAX_OPERANDS], *given]
            if (
                rank < _MAX_COMPUTED
                and may_be_computed(figure, shown, near)
                and is_computed(figure, shown, figures_of(near))
            ):
                proved.insert(0, figure)
            else:
                yield figure


def _hidden(text: str, spans: list[tuple[int, int]]) -> str:
    return cover(text, spans, HIDDEN) if spans else text


def _is_checked(figure: Figure, known: Sequence[Holdings]) -> bool:
    """A small number in words is checked when it has a unit, or counts what the source counts too."""
    if figure.digits or max(figure.amount.values) > MAX_COUNTED_IN_PASSING:
        return True
    if figure.amount.unit.dimension or figure.amount.qualifiers:
        return not _IDIOM.fullmatch(figure.text, figure.start, figure.end)
    if 1 in figure.amount.values or _DEFINITE.search(figure.text, max(0, figure.start - 7), figure.start):
        return False
    noun = surroundings.counted(figure)
    return bool(noun) and any(noun in each.quantities.nouns for each in known)


def _is_in_a_name(figure: Figure) -> bool:
    """`CO2` and `T3` are words."""
    return figure.text[figure.start - 1 : figure.start].isalpha() and figure.end - figure.start < 3
