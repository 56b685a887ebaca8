"""Dates and number signs as legal citations write them, for patterns that ignore case."""

import re
from contextlib import suppress
from datetime import date

_MONTHS = (
    "janvier|january|janv?",
    "fevrier|february|fevr?|feb",
    "mars|march",
    "avril|april|avr|apr",
    "mai|may",
    "juin|june",
    "juillet|july|juill?",
    "aout|august|aug",
    "septembre|september|sept?",
    "octobre|october|oct",
    "novembre|november|nov",
    "decembre|december|dec",
)
DATE = rf"(?<!\d)(?:\d\d?(?: ?er)? ?(?:{'|'.join(_MONTHS)})\.? ?\d{{4}}|\d\d?[/.-]\d\d?[/.-]\d{{4}})(?!\d)"
SIGN = r"(?:n ?°s?|nos?\.?|numeros?) ?"


def day_of(written: str | None) -> date | None:
    """None for a day that no calendar has."""
    if not written:
        return None
    day, *month, year = map(int, re.findall(r"\d+", written))
    month = month or [n for n, names in enumerate(_MONTHS, 1) if re.search(names, written, re.IGNORECASE)]
    with suppress(ValueError):
        return date(year, month[0], day)
    return None
