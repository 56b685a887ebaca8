"""The one-step arithmetic that code can find by itself behind a figure that no source gives."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import combinations, permutations

from conclave_shared.citations import surroundings
from conclave_shared.citations.figures import Figure

MAX_OPERANDS = 8

_ANNOUNCED = re.compile(
    r"\b(?:soit|tota(?:l|ux)\w*|somme|cumul\w*|en tout|ensemble|écart|différence|reste|donc"
    r"|ce qui fait|revient à|i\.e|that is|in all|altogether|combined|sum"
    r"|difference|remain\w+|therefore|which makes|comes to)\b|[=×]",
    re.IGNORECASE,
)
_PLUS = r"(?:plus|\+|majorée?s? de|augmentée?s? de|s'ajoute(?:nt)?) "
_ADDS, _ADDED = re.compile(rf"{_PLUS}\d"), re.compile(rf"{_PLUS}\Z")
_TELLING = 100
"""Below this, a whole number is too often the sum or the product of two others by chance."""
_PER_YEAR = {"week": 52, "month": 12, "quarter": 4, "year": 1}


def may_be_computed(figure: Figure, shown: Sequence[Figure], passages: str) -> bool:
    """A quick test, which spares reading the figures of the passages."""
    return bool(
        _is_announced(figure)
        or any(not each.is_year for each in shown)
        or "period" in dict(figure.amount.qualifiers)
        or _ADDS.search(passages)
    )


def _is_announced(figure: Figure) -> bool:
    return bool(_ANNOUNCED.search(figure.text, max(0, figure.start - 120), figure.end + 30))


def is_computed(figure: Figure, shown: Sequence[Figure], stated: Sequence[Figure]) -> bool:
    """`shown` are the proved figures of the statement and those of the user; `stated` those of the source."""
    if figure.is_year or not figure.amount.values:
        return False
    value, unit = max(figure.amount.values), figure.amount.unit
    announced = _is_announced(figure)
    telling = value >= _TELLING or value != int(value) or unit.dimension == "%"
    if not announced and not telling:
        return False
    own = _distinct(shown)[:MAX_OPERANDS]
    operands = _distinct([*own, *stated])[: len(own) + MAX_OPERANDS]
    own += [each for each in operands if _ADDED.search(each.text, max(0, each.start - 20), each.start)]
    low, high = (bound * unit.size for bound in surroundings.rounded_from(figure, value))
    return any(
        low <= result <= high and (announced or len(used) == 1 or any(each in own for each in used))
        for result, used in _results(figure, operands)
    )


def _distinct(figures: Sequence[Figure]) -> list[Figure]:
    first: dict[tuple[Decimal, str], Figure] = {}
    for each in figures:
        if not each.is_year and any(each.amount.values):
            first.setdefault((_size(each), each.amount.unit.dimension), each)
    return list(first.values())


def _size(figure: Figure) -> Decimal:
    return max(figure.amount.values) * figure.amount.unit.size


def _results(figure: Figure, operands: list[Figure]) -> Iterator[tuple[Decimal, Sequence[Figure]]]:
    dimension = figure.amount.unit.dimension
    alike = [each for each in operands if each.amount.unit.dimension == dimension]
    for terms in (*combinations(alike, 2), *combinations(alike, 3), *[alike] * (len(alike) > 3)):
        yield sum(map(_size, terms), Decimal(0)), terms
    for each in alike:
        wanted, given = (dict(one.amount.qualifiers).get("period", "") for one in (figure, each))
        if wanted != given and wanted in _PER_YEAR and given in _PER_YEAR:
            yield _size(each) * _PER_YEAR[given] / _PER_YEAR[wanted], [each]
    for pair in permutations(operands, 2):
        yield from ((result, pair) for result in _combined(dimension, *pair))


def _combined(dimension: str, first: Figure, second: Figure) -> Iterator[Decimal]:
    one, other = first.amount.unit.dimension, second.amount.unit.dimension
    size, number = _size(first), max(second.amount.values)
    if one == other == dimension:
        yield size - _size(second)
    elif one == other and dimension == "%":
        yield from (100 * size / _size(second), 100 * abs(size - _size(second)) / _size(second))
    elif one == dimension and other == "%":
        yield from (size * share / 100 for share in (number, 100 + number, 100 - number))
    elif one == dimension != "%":
        yield from (size * number, size / number)
