"""What a source, a proof or a question holds, read only as far as the statements require."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from functools import cached_property

from conclave_shared.citations.articles import Articles
from conclave_shared.citations.dates import Day, WrittenDate, days_in, find_dates
from conclave_shared.citations.figures import Figure, plain
from conclave_shared.citations.language import guess_language
from conclave_shared.citations.number_words import Spelt
from conclave_shared.citations.prose import Edit, apply
from conclave_shared.citations.quantities import Quantities
from conclave_shared.citations.quotations import Wording
from conclave_shared.values import Language

_NUMERIC_DATE = re.compile(r"\b(\d\d?)[/.-](\d\d?)[/.-](\d{4})\b")
_DAY_OF = re.compile(r"(\d\d?)(?:st|nd|rd|th)? day of(?= [A-Z])")
_ENGLISH_MONTH_BEFORE = re.compile(r"\b[A-Z][a-z]{2,8} \Z")
_FRENCH_TYPOGRAPHY = re.compile(r"[éèàç«]|\d [€%]|\w : ")
_KINDS_OF_DAY = {"worked": "ouvré", "workable": "ouvrable", "clear": "franc"}
_NO_DAY = ("un", "une", "one")


def language_of(text: str) -> Language | None:
    """None when neither its words nor its typography tell."""
    sample = text[:600]
    language = guess_language(sample, "en")
    if language == "fr" or guess_language(sample, "fr") == "en":
        return language
    return "fr" if _FRENCH_TYPOGRAPHY.search(sample) else None


def written_dates(text: str, spelt: Sequence[Spelt], language: Language | None) -> Iterator[WrittenDate]:
    """Those with a month, in digits or in words. In French, `04/03/2024` can only be 4 March."""
    for written in find_dates(_in_digits(text, spelt)):
        month = written.match["month"] or written.match["month_first"]
        if written.readings[0].month and (month not in ("may", "march") or written.readings[0].year):
            yield written._replace(readings=written.readings[:1]) if language == "fr" else written


def _in_digits(text: str, spelt: Sequence[Spelt]) -> str:
    """The same length. A day is put against the month that follows it, and a year against the one before."""
    edits = []
    for start, end, value, ordinal in spelt:
        if text[start:end].lower() not in _NO_DAY and (value <= 31 or 1500 <= value < 2200):
            follows = value > 31 or (
                ordinal and _ENGLISH_MONTH_BEFORE.search(text, max(0, start - 10), start)
            )
            pad = str.ljust if follows and not text.startswith((" of ", " day "), end) else str.rjust
            edits.append(Edit(start, end, pad(str(value), end - start)))
    return _DAY_OF.sub(lambda day: f"{day[1]} of".rjust(len(day[0])), apply(text, edits)[0])


class Holdings:
    def __init__(self, text: str, published: date | None = None, language: Language | None = None) -> None:
        """`published` counts as a date and as a year, but its day and month are no figures."""
        self.text = plain(text)
        self._published = published
        self._language = language

    @cached_property
    def language(self) -> Language | None:
        return self._language or language_of(self.text)

    @cached_property
    def quantities(self) -> Quantities:
        return Quantities(self.text, self.language)

    @cached_property
    def articles(self) -> Articles:
        return Articles(self.text)

    @cached_property
    def wording(self) -> Wording:
        return Wording(self.text)

    @cached_property
    def _days(self) -> set[Day]:
        return self._read_days(f"{self.text}\n{self._published or ''}")

    @cached_property
    def _days_in_words(self) -> set[Day]:
        spelt = self.quantities.spelt
        return self._days | self._read_days(_in_digits(self.text, spelt))

    def _read_days(self, text: str) -> set[Day]:
        if self.language == "fr":
            text = _NUMERIC_DATE.sub(_day_first, text)
        return days_in(text)

    def holds_figure(self, figure: Figure) -> bool:
        own_year = figure.is_year and self._published and self._published.year == int(figure.digits)
        return bool(own_year) or (self.quantities.holds(figure) and self._counts_days_alike(figure))

    def _counts_days_alike(self, figure: Figure) -> bool:
        """A statement may not make "jours ouvrés" of a French source's plain "jours"."""
        kinds = {kind for aspect, kind in figure.amount.qualifiers if aspect == "days"}
        words = [word for kind, word in _KINDS_OF_DAY.items() if kind in kinds]
        return self.language == "en" or all(word in self.text.lower() for word in words)

    def holds_date(self, written: WrittenDate) -> bool:
        return _is_among(written, self._days) or _is_among(written, self._days_in_words)


def _day_first(match: re.Match[str]) -> str:
    return f"{match[3]}-{match[2]:0>2}-{match[1]:0>2}" if int(match[2]) <= 12 else match[0]


def _is_among(written: WrittenDate, days: set[Day]) -> bool:
    """A source often gives the year in one place, and the day or month in another."""
    if not written.readings[0].year:
        return any(day[1:] == written.readings[0][1:] for day in days)
    return any(
        day in days or (Day(day.year) in days and Day(0, day.month, day.day) in days)
        for day in written.readings
    )
