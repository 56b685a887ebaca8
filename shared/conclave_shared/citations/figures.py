"""Figures by their value and unit, so that `1 500 €`, `1500 euros` and `EUR 1,500` are one figure."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from conclave_shared.citations.number_words import Spelt
from conclave_shared.citations.units import (
    NO_UNIT,
    QUALIFIER,
    UNIT,
    Qualifiers,
    Unit,
    read_qualifiers,
    read_unit,
)
from conclave_shared.values import Language

_SCALES = {
    3: "mille|thousand|k",
    6: "millions?|mio|mn|(?-i:M)(?![²³23])|m(?=[€$£])",
    9: "milliards?|billions?|mds?|mrds?|bn|(?-i:B|G(?=€))",
    12: "trillions?|tn",
}
_BETWEEN = (
    r"derni[eè]re?s|premi[eè]re?s|prochaine?s|more|further|additional|consecutive|straight|full|successive"
    r"|business|working|calendar|clear"
)
_HALF = r"[ ]et[ ]demie?\b|[ -]and[ -]a[ -]half\b"
_TAIL = (
    rf"(?P<half>{_HALF})?(?: ?(?P<scale>{'|'.join(_SCALES.values())}|(?(currency)m|(?!)))(?![^\W\d]))?"
    rf"(?P<half_scale>{_HALF})?"
    rf"(?:(?: ?\([\w -]{{1,40}}\)|\))?[\s*-]{{0,3}}(?:d'|de\s)?(?P<before>(?:{_BETWEEN})\s)?"
    rf"(?P<unit>{UNIT})(?:(?<=[%€$£])|(?![^\W\d]|'))"
    rf"(?:(?P<half_unit>{_HALF})|(?:(?<=[€h])|(?<=euro)|(?<=euros)|(?<=heure)|(?<=heures))"
    r"(?: ?| et (?=\d\d (?:cent|min)))(?P<cents>\d\d)(?: centimes| minutes| min\b)?"
    rf"(?![.,]?\d| \d| ?(?:{UNIT})(?!\w)))?)?(?P<after>(?: ?(?:{QUALIFIER})\b){{0,3}})"
)
_FIGURE = re.compile(
    r"(?:(?P<currency>[€$£]|\b(?:EUR|USD|GBP)) ?)?"
    r"(?P<digits>[1-9]\d{0,2}(?:[ ']\d{3}(?!\d)){1,6}(?:[.,]\d{1,12})?|\d{1,30}(?:[.,]\d{1,30}){0,8})"
    rf"(?:(?=[.;:\n]\s|\Z)|(?i:{_TAIL}))"
)
_OPENS_FIGURE = re.compile(r"[0-9€$£EUG](?<![EUG](?!UR|SD|BP))")
_AFTER_WORDS = re.compile(rf"(?P<currency>(?!))?(?P<digits>){_TAIL}", re.IGNORECASE)
_THOUSANDS = re.compile(r"[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,](\d+))?")
_RANGE = re.compile(r" ?[-–/] ?|,? (?:à|et|ou|to|and|or) |, ")
_LONGEST_JOINT = len(", and ")
_YEAR = re.compile(r"(?:1[5-9]|2[01])\d\d")
_HALF_BEFORE = re.compile(r"\b(?:demie?-|half an? )\Z", re.IGNORECASE)
_PLAIN = str.maketrans("\u00a0\u202f\u2009\u2007’‑‐", "    '--")


class Amount(NamedTuple):
    values: frozenset[Decimal]
    """Two for `1,500` when the language is unknown, and none for `1.2.3`."""
    unit: Unit = NO_UNIT
    qualifiers: Qualifiers = frozenset()
    scale: int = 0
    """The power of ten of a word such as "million", which `values` already includes."""


class Figure(NamedTuple):
    text: str
    """All the text in which it stands."""
    start: int
    end: int
    amount: Amount
    digits: str
    """Empty for a number in words."""

    @property
    def is_year(self) -> bool:
        return self.end - self.start == 4 and bool(_YEAR.fullmatch(self.digits))


def plain(text: str) -> str:
    """The same length, with one kind of space, hyphen and apostrophe. Figures are read in such a text."""
    return text if text.isascii() else re.sub("[\u00a0\u202f\u2009\u2007’‑‐]", _plain_character, text)


def _plain_character(match: re.Match[str]) -> str:
    return match[0].translate(_PLAIN)


def find_figures(text: str, language: Language | None) -> list[Figure]:
    figures, cursor = [], 0
    # Looking for the first character alone is much faster than trying the whole pattern everywhere.
    while opening := _OPENS_FIGURE.search(text, cursor):
        cursor = opening.end()
        if match := _FIGURE.match(text, opening.start()):
            cursor = match.end()
            amount = _amount(language, *match.groups(""))
            figures.append(Figure(text, match.start(), cursor, amount, match["digits"]))
    return figures


def spelt_figures(text: str, numbers: list[Spelt]) -> Iterator[Figure]:
    for index, (start, end, value, ordinal) in enumerate(numbers):
        tail = None if ordinal else _AFTER_WORDS.match(text, end)
        if not tail:
            yield Figure(text, start, end, Amount(frozenset({Decimal(value)})), "")
            continue
        _, _, half, *rest = tail.groups("")
        number = Decimal(value) / (2 if _HALF_BEFORE.search(text, max(0, start - 8), start) else 1)
        if tail["unit"] in ("euro", "euros") and (cents := _cents(text, tail.end(), numbers, index)):
            number += Decimal(cents) / 100
        if half and value >= 1000:
            number, half = number + Decimal(1000) ** (number.adjusted() // 3) / 2, ""
        yield Figure(text, start, tail.end(), _amount("en", "", f"{number:f}", half, *rest), "")


def _cents(text: str, end: int, numbers: list[Spelt], index: int) -> int:
    """The last word of `trois euros cinquante`."""
    following = numbers[index + 1 : index + 2]
    return sum(
        each.value for each in following if each.value < 100 and text[end : each.start] in (" ", " et ")
    )


def with_shared_units(figures: list[Figure]) -> list[Figure]:
    """In `de 2 à 3 millions d'euros`, the first figure takes the scale and the unit of the second."""
    figures = sorted(figures, key=attrgetter("start"))
    for index in reversed(range(len(figures) - 1)):
        first, second = figures[index], figures[index + 1]
        if second.start - first.end > _LONGEST_JOINT:
            continue
        own, shared = first.amount, second.amount
        if (
            own.unit is NO_UNIT
            and (shared.unit is not NO_UNIT or shared.scale)
            and _RANGE.fullmatch(first.text, first.end, second.start)
            and not first.is_year
        ):
            scaled = {value.scaleb(0 if own.scale else shared.scale) for value in own.values}
            figures[index] = first._replace(amount=shared._replace(values=own.values | scaled))
    return figures


@lru_cache(maxsize=4096)
def _amount(language: Language | None, *groups: str) -> Amount:
    currency, digits, half, scale, half_scale, before, written_unit, half_unit, cents, after = groups
    unit = read_unit(currency or written_unit)
    powers = (power for power, words in _SCALES.items() if re.match(rf"(?i:{words})(?!\w)", f"{scale}€"))
    power = next(powers, 0)
    extra = Decimal("0.5") if half or half_scale or half_unit else Decimal(0)
    if cents:
        extra = Decimal(cents) / (100 if unit.dimension == "€" else 60)
    values = frozenset((value + extra).scaleb(power) for value in read_digits(digits, language))
    return Amount(values, unit, read_qualifiers(f"{before} {after}"), power)


def read_digits(digits: str, language: Language | None) -> list[Decimal]:
    """`1,250` is a decimal in French and a thousand in English. French also writes `1.250` for either."""
    digits = digits.replace(" ", "").replace("'", "")
    decimal = [Decimal(digits.replace(",", "."))] if digits.count(",") + digits.count(".") < 2 else []
    grouped = _THOUSANDS.fullmatch(digits)
    if not grouped or (decimal and (language, grouped[1]) in (("fr", ","), ("en", "."))):
        return decimal
    whole = digits[: grouped.start(2) - 1] if grouped[2] else digits
    thousands = Decimal(f"{whole.replace(grouped[1], '')}.{grouped[2] or 0}")
    return [thousands] if language == "en" else [*decimal, thousands]
