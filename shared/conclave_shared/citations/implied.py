"""Quantities whose number or unit is implied: `un quart`, `triennal`, `aged 10-24`, `14:30`."""

import re
from collections.abc import Iterator
from decimal import Decimal

from conclave_shared.citations.figures import Amount, Figure
from conclave_shared.citations.units import read_unit

_PERIODS = {
    "annuel(?:le)?s?|annual(?:ly)?|yearly|l'année|a year": (1, "an"),
    "biennale?s?|biennial": (2, "an"),
    "triennale?s?|triennial": (3, "an"),
    "quadriennale?s?": (4, "an"),
    "quinquennale?s?": (5, "an"),
    "décennale?s?|a decade": (10, "an"),
    "trentenaires?": (30, "an"),
    "a century": (100, "an"),
    "dans le mois|a month": (1, "mois"),
    "dans la semaine|a week": (7, "jour"),
    "huitaine": (8, "jour"),
    "fortnight": (14, "jour"),
    "quinzaine": (15, "jour"),
    "an hour": (60, "minute"),
    "demi-heure|half an hour": (30, "minute"),
    "moitié|half": (50, "%"),
    "a quarter|le quart|du quart": (25, "%"),
    "twice|double": (2, ""),
}
_NUMERATORS = {"un": 1, "one": 1, "a": 1, "le": 1, "deux": 2, "two": 2, "trois": 3, "three": 3, "quatre": 4}
_DENOMINATORS = {"tier": 3, "third": 3, "quart": 4, "quarter": 4, "cinquième": 5, "fifth": 5, "dixième": 10}
FRACTION = re.compile(
    rf"\b({'|'.join(_NUMERATORS)})[ -]({'|'.join(_DENOMINATORS)})s?\b|(?<![\d/])([1-4])/([2-5])(?![\d/])"
)
_PERIOD = re.compile(
    rf"\b(?=[abdfhlmqty])(?:{'|'.join(f'({words})' for words in _PERIODS)})\b", re.IGNORECASE
)
_AGES = re.compile(r"\b[Aa]ge[ds] (?:between |from |of )?(\d\d?)(?:[-–]| to | and )(\d\d?)\b")
_CLOCK = re.compile(r"(?<![\d:])([012]?\d):([0-5]\d)(?![\d:])")
_MEANINGS = list(_PERIODS.values())


def implied_figures(text: str) -> Iterator[Figure]:
    for match in _PERIOD.finditer(text):
        value, unit = _MEANINGS[(match.lastindex or 1) - 1]
        yield Figure(text, *match.span(), Amount(frozenset({Decimal(value)}), read_unit(unit)), "")
    for match in _AGES.finditer(text):
        yield Figure(
            text, *match.span(), Amount(frozenset(map(Decimal, match.groups())), read_unit("an")), ""
        )
    for match in _CLOCK.finditer(text):
        hours = int(match[1]) + Decimal(match[2]) / 60
        yield Figure(text, *match.span(), Amount(frozenset({hours}), read_unit("h")), "")
    yield from fractions(text)


def fractions(text: str) -> Iterator[Figure]:
    """As per cents."""
    for match in FRACTION.finditer(text):
        numerator = int(match[3] or _NUMERATORS[match[1]])
        share = Decimal(100 * numerator) / int(match[4] or _DENOMINATORS[match[2]])
        yield Figure(text, *match.span(), Amount(frozenset({share}), read_unit("%")), "")
