"""The figures of a source, and whether they bear out a figure of a statement."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property
from itertools import chain, combinations
from operator import itemgetter

from conclave_shared.citations import surroundings
from conclave_shared.citations.figures import (
    Amount,
    Figure,
    find_figures,
    read_digits,
    spelt_figures,
    with_shared_units,
)
from conclave_shared.citations.implied import implied_figures
from conclave_shared.citations.number_words import Spelt, spelt_numbers
from conclave_shared.citations.units import NO_UNIT, conflict
from conclave_shared.values import Language

_MAX_COMPARED = 100
"""How many figures of about the right value are tried, which bounds the work in a page of numbers."""
_DIGITS = re.compile(r"\d+")
_YEAR_RANGE = re.compile(r"\b((?:1[5-9]|20)\d\d)[-–/](\d\d)\b(?![-/])")
_TABLE_SCALE = re.compile(r"\b(?:[Ee]n|[Ii]n) (?:(milliers|thousands|[kK][€$])|millions|M[€$])(?!\w)")
_ROW_GOES_ON = re.compile(r" *(?:[\n\t\r|]|\Z)| +[-+−]?\d")


class _Index:
    """Figures in the order of their size, by dimension; under "*", all of them by the number written."""

    def __init__(self, figures: list[Figure]) -> None:
        self._figures = figures
        self._sorted: dict[str, tuple[list[Decimal], list[Figure]]] = {}

    def between(self, dimension: str, low: Decimal, high: Decimal) -> list[Figure]:
        if dimension not in self._sorted:
            self._sorted[dimension] = self._sort(dimension)
        sizes, figures = self._sorted[dimension]
        first = bisect_left(sizes, low)
        return figures[first : min(bisect_right(sizes, high), first + _MAX_COMPARED)]

    def _sort(self, dimension: str) -> tuple[list[Decimal], list[Figure]]:
        sized = [
            (value if dimension == "*" else value * figure.amount.unit.size, figure)
            for figure in self._figures
            if dimension in ("*", figure.amount.unit.dimension)
            for value in figure.amount.values
        ]
        sized.sort(key=itemgetter(0))
        return [size for size, _ in sized], [figure for _, figure in sized]


class Quantities:
    def __init__(self, text: str, language: Language | None) -> None:
        self._text = text
        self._language = language

    @cached_property
    def spelt(self) -> list[Spelt]:
        return list(spelt_numbers(self._text))

    @cached_property
    def _written(self) -> list[Figure]:
        figures = with_shared_units(find_figures(self._text, self._language))
        pieces = [piece for figure in figures if len(figure.digits) > 4 for piece in self._pieces(figure)]
        years = [
            Figure(self._text, *match.span(), _number(match[1][:2] + match[2]), match[0])
            for match in _YEAR_RANGE.finditer(self._text)
        ]
        return [*figures, *pieces, *years, *self._scaled(figures)]

    def _scaled(self, figures: list[Figure]) -> Iterator[Figure]:
        """Under `en milliers d'euros`, the cell `2 400` is also 2,400,000."""
        scales = {3 if match[1] else 6 for match in _TABLE_SCALE.finditer(self._text)}
        for scale in sorted(scales):
            for figure in figures:
                if figure.amount.unit is NO_UNIT and not figure.is_year and surroundings.stands_alone(figure):
                    values = frozenset(value.scaleb(scale) for value in figure.amount.values)
                    yield figure._replace(amount=figure.amount._replace(values=values))

    @cached_property
    def _in_words(self) -> list[Figure]:
        return [*with_shared_units(list(spelt_figures(self._text, self.spelt))), *implied_figures(self._text)]

    @cached_property
    def _written_index(self) -> _Index:
        return _Index(self._written)

    @cached_property
    def _words_index(self) -> _Index:
        return _Index(self._in_words)

    @cached_property
    def nouns(self) -> set[str]:
        """What the source counts, beyond one."""
        figures = (figure for figure in self._written + self._in_words if 1 not in figure.amount.values)
        return {surroundings.counted(figure) for figure in figures if not figure.is_year} - {""}

    def holds(self, figure: Figure) -> bool:
        """True for the same quantity, a conversion of it, or a number that rounds to it."""
        if not figure.amount.values:
            parts = map(Decimal, _DIGITS.findall(figure.digits))
            return all(map(self.has_number, parts))
        if _bears_out(self._written_index, figure):
            return True
        return self._may_be_in_words(figure) and _bears_out(self._words_index, figure)

    def _may_be_in_words(self, figure: Figure) -> bool:
        """Reading words is slow, and few of them give a decimal."""
        sizes = (value * figure.amount.unit.size for value in figure.amount.values)
        whole = any(size == int(size) for size in sizes)
        return whole or self._speaks_of_parts or surroundings.is_rounded(figure) or not figure.digits

    @cached_property
    def _speaks_of_parts(self) -> bool:
        return any(word in self._text for word in ("demi", "half", "euro", "tiers", "third", "/3"))

    def has_number(self, value: Decimal) -> bool:
        """Whatever its unit."""
        return any(self._written_index.between("*", value, value)) or any(
            self._words_index.between("*", value, value)
        )

    def _pieces(self, figure: Figure) -> Iterator[Figure]:
        """`112 340` may be two cells, since a table comes out of a PDF with spaces between them."""
        if not figure.amount.values:
            yield from (figure._replace(amount=_number(part)) for part in _DIGITS.findall(figure.digits))
        elif figure.end - figure.start == len(figure.digits) and _ROW_GOES_ON.match(self._text, figure.end):
            groups = figure.digits.split(" ")
            for first, last in combinations(range(len(groups) + 1), 2):
                values = read_digits("".join(groups[first:last]), self._language)
                if not any(group.startswith("0") for group in (groups[first], *groups[last : last + 1])):
                    yield figure._replace(amount=Amount(frozenset(values)))


def _number(digits: str) -> Amount:
    return Amount(frozenset({Decimal(digits)}))


def _bears_out(index: _Index, figure: Figure) -> bool:
    unit = figure.amount.unit
    for value in figure.amount.values:
        for exact in (True, False):
            low, high = (value, value) if exact else surroundings.rounded_from(figure, value)
            found = index.between(unit.dimension or "*", low * unit.size, high * unit.size)
            bare = index.between("", low, high) if unit is not NO_UNIT else []
            candidates = chain(found, filter(surroundings.stands_alone, bare))
            if any(_agree(figure, other, exact) for other in candidates):
                return True
    return False


def _agree(claimed: Figure, stated: Figure, exact: bool) -> bool:
    if conflict(claimed.amount.qualifiers, stated.amount.qualifiers):
        return False
    if not exact and (stated.is_year or surroundings.is_threshold(stated)):
        return False
    if not claimed.is_year and surroundings.counted(claimed):
        if stated.amount.unit is not NO_UNIT or surroundings.is_in_identifier(stated):
            return False
    elif claimed.amount.unit is not NO_UNIT and surroundings.is_in_identifier(stated):
        return False
    return claimed.is_year or not (
        surroundings.signs_differ(claimed, stated) or surroundings.bounds_differ(claimed, stated)
    )
