"""The units that may follow a figure, and the words that qualify them."""

import re
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple


class Unit(NamedTuple):
    dimension: str
    size: Decimal
    """In the dimension's base unit."""


NO_UNIT = Unit("", Decimal(1))

# A month is no fixed number of days, and a time limit depends on the difference.
_SIZES = {
    "%": {r"%|pour\s?cent|per\s?cent": "1"},
    "€": {r"€|eur(?:os?)?": "1", r"centimes?(?: d'euros?)?": "0.01"},
    "$": {r"\$|dollars?|usd": "1"},
    "£": {r"£|gbp": "1"},
    "months": {
        "mois|months?": "1",
        "trimestres?": "3",
        "semestres?": "6",
        "ans?|années?|years?|yrs?": "12",
        "décennies?|decades?": "120",
        "siècles|century|centuries": "1200",
    },
    "seconds": {
        "seconde?s": "1",
        "minutes?|mins?": "60",
        "heures?|hours?|hrs?|(?-i:h)": "3600",
        "jours?|journées?|days?": "86400",
        "semaines?|weeks?": "604800",
    },
    "square metres": {
        "m[²2]|mètres? carrés?|square met(?:er|re)s?": "1",
        "hectares?|(?-i:ha)": "10000",
        "km[²2]|kilomètres? carrés?|square kilomet(?:er|re)s?": "1000000",
        "acres?": "4046.856",
    },
    "litres": {"litres?|liters?": "1", "m[³3]|mètres? cubes?|cubic met(?:er|re)s?": "1000"},
    "metres": {
        "mm|millim[eè]t(?:er|re)s?": "0.001",
        "cm|centim[eè]t(?:er|re)s?": "0.01",
        "(?-i:m)|m[eè]t(?:er|re)s?": "1",
        "kms?|kilom[eè]t(?:er|re)s?": "1000",
        "feet|foot|ft": "0.3048",
        "miles?": "1609.344",
    },
    "grams": {
        "mg|milligram(?:me)?s?": "0.001",
        "(?-i:g)|gram(?:me)?s?": "1",
        "kg|kilos?|kilogram(?:me)?s?": "1000",
        "tonnes?|tons?": "1000000",
    },
    "watt-hours": {"kwh": "1e3", "mwh": "1e6", "gwh": "1e9", "twh": "1e12"},
    "watts": {"kw|kilowatts?": "1e3", "mw|m[ée]gawatts?": "1e6", "gw|gigawatts?": "1e9"},
}
_UNITS = {words: Unit(name, Decimal(size)) for name, sizes in _SIZES.items() for words, size in sizes.items()}
UNIT = "|".join(_UNITS)

_KINDS = {
    "days": {
        "worked": "ouvrés?",
        "workable": "ouvrables?",
        "calendar": "calendaires?|calendar",
        "clear": "francs?|clear",
        "business": "business|working",
    },
    "tax": {"before": "ht|hors taxes?", "after": "ttc|toutes taxes comprises"},
    "pay": {"gross": "brute?s?|gross", "net": "nets?"},
    "period": {
        "hour": "(?:par |de l'|per |an |/ ?)(?:heure|hour|h)",
        "day": "(?:par |per |a |/ ?)(?:jour|day)",
        "week": "(?:par |per |a |/ ?)(?:semaine|week)|hebdomadaires?|weekly",
        "month": "(?:par |per |a |/ ?)(?:mois|month)|mensuel(?:le)?s?|monthly",
        "quarter": "(?:par |per |a |/ ?)(?:trimestre|quarter)|trimestriel(?:le)?s?|quarterly",
        "year": "(?:par |per |a |/ ?)(?:an|année|year|annum)|annuel(?:le)?s?|annually|yearly",
    },
}
QUALIFIER = "|".join(words for kinds in _KINDS.values() for words in kinds.values())
_TRANSLATED = [{"business", "worked"}, {"business", "workable"}]

Qualifiers = frozenset[tuple[str, str]]
"""Such as ("days", "calendar") or ("period", "month")."""


@lru_cache(maxsize=512)
def read_unit(written: str) -> Unit:
    return next((unit for words, unit in _UNITS.items() if re.fullmatch(words, written, re.I)), NO_UNIT)


@lru_cache(maxsize=512)
def read_qualifiers(written: str) -> Qualifiers:
    return frozenset(
        (aspect, kind)
        for aspect, kinds in _KINDS.items()
        for kind, words in kinds.items()
        if re.search(rf"(?<!\w)(?:{words})\b", written, re.IGNORECASE)
    )


def conflict(one: Qualifiers, other: Qualifiers) -> bool:
    """True when both speak of one aspect, and agree on nothing about it."""
    if not (one and other):
        return False
    for aspect in dict(one).keys() & dict(other).keys():
        mine, theirs = ({kind for name, kind in side if name == aspect} for side in (one, other))
        if not mine & theirs and mine | theirs not in _TRANSLATED:
            return True
    return False
