"""Dates as French and English write them, from a full day down to a year alone."""

import calendar
import re
from collections.abc import Iterable, Iterator
from datetime import date
from typing import NamedTuple

from conclave_shared.citations.language import fold
from conclave_shared.values import Language

_FRENCH = "janvier février mars avril mai juin juillet août septembre octobre novembre décembre"
_ENGLISH = "January February March April May June July August September October November December"
_NAMES: dict[Language, list[str]] = {"fr": _FRENCH.split(), "en": _ENGLISH.split()}
_MONTHS = {
    fold(name)[:length]: number
    for names in _NAMES.values()
    for number, name in enumerate(names, 1)
    for length in (3, 4, 5, 9)
}
_MONTH = (
    r"(?:jan(?:vier|uary|v)?|f[ée]v(?:rier|r)?|feb(?:ruary)?|mar(?:s|ch)?|avr(?:il)?|apr(?:il)?|ma[iy]|juin|june?"
    r"|juil(?:let|l)?|july?|ao[uû]t|aug(?:ust)?|sep(?:tembre|tember|t)?|oct(?:obre|ober)?|nov(?:embre|ember)?"
    r"|d[ée]c(?:embre|ember)?)\b"
)
_DAY = r"\d\d?(?:er|ᵉʳ|st|nd|rd|th)?"
YEARS = range(1500, 2200)
_YEAR = r"(?:1[5-9]|2[01])\d\d"
_DATE = re.compile(
    rf"""\b(?=[\djfmasond])(?<!\d[.,/-])(?:
        (?P<iso>{_YEAR}[-/]\d\d[-/]\d\d)
      | (?P<numeric>\d\d?[/.-]\d\d?[/.-]{_YEAR})
      | (?P<month_year>\d\d/{_YEAR})
      | (?P<day>{_DAY})\s(?:of\s)?(?P<month>{_MONTH})(?:\.?,?\s(?P<year>{_YEAR}))?
      | (?P<month_first>{_MONTH})\.?\s
        (?:(?P<day_second>{_DAY})\b(?:,?\s(?P<year_third>{_YEAR}))?|(?P<year_second>{_YEAR}))
      | (?P<year_alone>{_YEAR})
    )(?![^\W_T]|[.,]\d)""",
    re.VERBOSE | re.IGNORECASE,
)
_YEARLESS_MONTH = re.compile(rf"\b(?=[jfmasond])({_MONTH})(?![\w\s.,]{{0,7}}\d{{4}})", re.IGNORECASE)
_DIGITS = re.compile(r"\d+")


class Day(NamedTuple):
    """A part that was not written is 0."""

    year: int
    month: int = 0
    day: int = 0

    def days_from(self, other: date) -> int:
        """The distance from the nearest day of the period. Needs a year."""
        first_month, last_month = self.month or 1, self.month or 12
        length = calendar.monthrange(self.year, last_month)[1]
        first = date(self.year, first_month, min(self.day or 1, length))
        last = date(self.year, last_month, min(self.day or length, length))
        return max((first - other).days, (other - last).days, 0)

    def vaguer(self) -> set["Day"]:
        """Itself, and every way of saying less about it."""
        return {self, Day(self.year, self.month), Day(self.year)}


class WrittenDate(NamedTuple):
    match: re.Match[str]
    readings: list[Day]
    """Two for `03/04/2026`."""

    def rewritten(self, actual: date, language: Language) -> str:
        """Another date in the same style and with the same precision."""
        match = self.match
        if match["year_alone"]:
            return str(actual.year)
        if match["month_year"]:
            return f"{actual.month:02}/{actual.year}"
        if match["iso"] or (match["numeric"] and language == "en"):
            return actual.isoformat()
        if match["numeric"]:
            return f"{actual.day:02}/{actual.month:02}/{actual.year}"
        written = (match["month"] or match["month_first"]).lower()
        language = "fr" if written in _NAMES["fr"] else "en" if written.title() in _NAMES["en"] else language
        month = _NAMES[language][actual.month - 1]
        if match["day_second"]:
            return f"{month} {actual.day}, {actual.year}"
        day = "1er" if actual.day == 1 and language == "fr" else actual.day
        return f"{day} {month} {actual.year}" if match["day"] else f"{month} {actual.year}"


def find_dates(text: str) -> Iterator[WrittenDate]:
    return _read(_DATE.finditer(text))


def _read(matches: Iterable[re.Match[str]]) -> Iterator[WrittenDate]:
    for match in matches:
        if readings := [day for day in _readings(match) if day.month <= 12 and day.day <= 31]:
            yield WrittenDate(match, readings)


def days_in(text: str) -> set[Day]:
    """Every date of a source, at every precision. A month with no year beside it is `Day(0, month)`."""
    distinct = _read({match[0]: match for match in _DATE.finditer(text)}.values())
    dated = {day for written in distinct for reading in written.readings for day in reading.vaguer()}
    return dated | {Day(0, _MONTHS.get(fold(month), 0)) for month in _YEARLESS_MONTH.findall(text)}


def _readings(match: re.Match[str]) -> list[Day]:
    numbers = [int(digits) for digits in _DIGITS.findall(match[0])]
    if match["iso"] or match["year_alone"]:
        return [Day(*numbers)]
    if match["month_year"]:
        return [Day(numbers[1], numbers[0])]
    if match["numeric"]:
        return [Day(numbers[2], numbers[1], numbers[0]), Day(numbers[2], numbers[0], numbers[1])]
    month = _MONTHS.get(fold(match["month"] or match["month_first"]), 13)
    year = match["year"] or match["year_second"] or match["year_third"]
    return [Day(int(year or 0), month, numbers[0] if match["day"] or match["day_second"] else 0)]
