"""Figures by their value, so that `1 500 €`, `1500 euros` and `1,500 EUR` are one figure."""

import re
from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from conclave_shared.citations.language import fold
from conclave_shared.citations.number_words import spelt_numbers

_SPACE = "[ \u00a0\u202f\u2009]"
_SCALES = {
    3: "mille|thousand|k",
    6: "millions?|mio|mn|(?-i:M)(?![²³])|m(?=[€$£])",
    9: "milliards?|billions?|mds?|mrds?|bn|(?-i:B|G(?=€))",
    12: "trillions?|tn",
}
_UNITS = {
    "%": r"%|(?:pour ?cent|per ?cent)\b",
    "€": r"€|eur(?:os?)?\b",
    "$": r"\$|(?:dollars?|usd)\b",
    "£": r"£|gbp\b",
}
_SCALE = "|".join(f"(?P<e{power}>{words})" for power, words in _SCALES.items())
_UNIT = "|".join(f"(?P<u{index}>{words})" for index, words in enumerate(_UNITS.values()))
_FIGURE = re.compile(
    rf"""(?=[\d€$£]) (?:(?P<currency>[€$£]){_SPACE}?)?
        (?P<digits> [1-9]\d{{0,2}} (?:(?:{_SPACE}|['’])\d{{3}}(?!\d)){{1,6}} (?:[.,]\d{{1,12}})?
                  | \d{{1,30}} (?:[.,]\d{{1,30}}){{0,8}} )
        (?:{_SPACE}?(?:{_SCALE})(?![^\W\d]))?
        (?:\s?(?:d['’]|de\s)?(?:{_UNIT.replace(" ", "[ ]")})(?!\d))?""",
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
        power = next((power for power in _SCALES if match[f"e{power}"]), 0)
        unit = next(
            (unit for index, unit in enumerate(_UNITS) if match[f"u{index}"]), match["currency"] or ""
        )
        digits = match["digits"]
        if not power and unit in ("$", "£", "€") and text[match.end() : match.end() + 1] == "m":
            power = 6
        values = frozenset(value.scaleb(power) for value in _values(digits))
        separable = not values or bool(_GROUPING.search(digits))
        parts = tuple(map(Decimal, _DIGITS.findall(digits))) if separable else ()
        yield Figure(*match.span(), values, unit, parts)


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
        for figure in find_figures(text):
            for value in figure.values:
                self._units[value].add(figure.unit)
            for part in figure.parts:
                self._units[part].add("")
        for first, last in _YEAR_RANGE.findall(text):
            self._units[Decimal(first[:2] + last)].add("")

    def holds(self, figure: Figure) -> bool:
        if self._has(figure):
            return True
        if not self._words_read:
            self._words_read = True
            for value in spelt_numbers(fold(self._text)):
                self._units[Decimal(value)].add("")
        return self._has(figure)

    def _has(self, figure: Figure) -> bool:
        if not figure.values:
            return all(part in self._units for part in figure.parts)
        units = {unit for value in figure.values for unit in self._units.get(value, ())}
        return bool(units & {"", figure.unit} if figure.unit else units)
