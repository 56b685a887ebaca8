"""Figures by their value, so that `1 500 €`, `1500 euros` and `1,500 EUR` are one figure."""

import re
from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from conclave_consolidator.checks_v1.number_words import spelt_numbers

_SPACE = "[ \u00a0\u202f\u2009]"
_SCALES = {
    3: "mille|thousand|k",
    6: "millions?|mio|mn|(?-i:M)(?![²³])|m(?=[€$£])",
    9: "milliards?|billions?|mds?|mrds?|bn|(?-i:B|G(?=€))",
    12: "trillions?|tn",
}
_UNITS = {
    "%": r"%|(?:pour\s?cent|per\s?cent)\b",
    "€": r"€|eur(?:os?)?\b",
    "$": r"\$|(?:dollars?|usd)\b",
    "£": r"£|gbp\b",
}
_SCALE = "|".join(_SCALES.values())
_UNIT = "|".join(_UNITS.values())
_FIGURE = re.compile(
    rf"""(?=[\d€$£]) (?:(?P<currency>[€$£]){_SPACE}?)?
        (?P<digits> [1-9]\d{{0,2}} (?:(?:{_SPACE}|['’])\d{{3}}(?!\d)){{1,6}} (?:[.,]\d{{1,12}})?
                  | \d{{1,30}} (?:[.,]\d{{1,30}}){{0,8}} )
        (?:{_SPACE}?(?P<scale>{_SCALE}|(?(currency)m|(?!)))(?![^\W\d]))?
        (?:\s?(?:d['’]|de\s)?(?P<unit>{_UNIT})(?!\d))?""",
    re.VERBOSE | re.IGNORECASE,
)
_DIGITS = re.compile(r"\d+")
_GROUPING = re.compile(rf"{_SPACE}|['’]")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,](\d+))?")
_YEAR_RANGE = re.compile(r"\b((?:1[5-9]|20)\d\d)[-–/](\d\d)\b(?![-/])")


class Figure(NamedTuple):
    start: int
    end: int
    values: frozenset[Decimal]
    """Two for `1,500`, which is not the same number in French and in English."""
    unit: str
    parts: tuple[Decimal, ...]
    """Its runs of digits, when they may be separate numbers, as in a row of a table."""


def find_figures(text: str) -> Iterator[Figure]:
    for match in _FIGURE.finditer(text):
        yield Figure(match.start(), match.end(), *_meaning(*match.groups("")))


def spelt_figures(text: str) -> Iterator[Figure]:
    for start, end, value in spelt_numbers(text):
        yield Figure(start, end, frozenset({Decimal(value)}), "", ())


@lru_cache(maxsize=4096)
def _meaning(
    currency: str, digits: str, scale: str, unit: str
) -> tuple[frozenset[Decimal], str, tuple[Decimal, ...]]:
    unit = currency or unit
    power = next(
        (power for power, words in _SCALES.items() if re.match(rf"(?i:{words})(?!\w)", f"{scale}€")), 0
    )
    symbol = next((symbol for symbol, words in _UNITS.items() if re.match(words, unit, re.IGNORECASE)), "")
    values = frozenset(value.scaleb(power) for value in _values(digits))
    separable = not values or (not unit and not scale and len(_GROUPING.findall(digits)) > 1)
    return values, symbol, tuple(map(Decimal, _DIGITS.findall(digits))) if separable else ()


def _values(digits: str) -> list[Decimal]:
    digits = _GROUPING.sub("", digits)
    values = [Decimal(digits.replace(",", "."))] if digits.count(",") + digits.count(".") < 2 else []
    if grouped := _THOUSANDS.fullmatch(digits):
        whole = digits[: grouped.start(2) - 1] if grouped[2] else digits
        values.append(Decimal(f"{whole.replace(grouped[1], '')}.{grouped[2] or 0}"))
    return values


class Figures:
    """The figures of a source, whether in digits or in words."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._units: dict[Decimal, set[str]] = defaultdict(set)
        self._words_read = False
        for written in set(_FIGURE.findall(text)):
            values, unit, parts = _meaning(*written)
            for value in values:
                self._units[value].add(unit)
            for part in parts:
                self._units[part].add("")
        for first, last in _YEAR_RANGE.findall(text):
            self._units[Decimal(first[:2] + last)].add("")

    def holds(self, figure: Figure) -> bool:
        if self._has(figure):
            return True
        may_be_spelt = not figure.values or any(value == int(value) for value in figure.values)
        if may_be_spelt and not self._words_read:
            self._words_read = True
            for _, _, value in spelt_numbers(self._text):
                self._units[Decimal(value)].add("")
        return self._has(figure)

    def _has(self, figure: Figure) -> bool:
        if not figure.values:
            return all(part in self._units for part in figure.parts)
        units = {unit for value in figure.values for unit in self._units.get(value, ())}
        return bool(units & {"", figure.unit} if figure.unit else units)
