"""The date that a page gives itself in its text, and the period that a question sets."""

import re
from contextlib import suppress
from datetime import date, timedelta

from conclave_scout.legal_pages import is_ruling
from conclave_scout.results import Result
from conclave_shared.citations.dates import find_dates

HEAD_CHARACTERS = 1_500
PUBLISHED_AHEAD = timedelta(days=92)
"""The rate for a period is often published before that period starts."""

# The capital tells a page's own label from a sentence on something else: "un décret publié le 3 mars".
_LINK = r"(?: (?:le|du|au|depuis le|on))?\s*:?\s*(?:le )?"
_REVISED = re.compile(
    r"(?:Vérifiée?|Mise? à jour|Modifiée?|Actualisée?|Dernière (?:mise à jour|modification)|Updated"
    r"|(?:Page|Fiche|Article) (?:vérifiée?|mise? à jour|modifiée?)|Version en vigueur|Lecture"
    rf"|Date de mise à jour|Last (?i:updated|reviewed|modified)){_LINK}"
)
_PUBLISHED = re.compile(rf"(?:Publiée?|Parue?|Date de (?:publication|parution)|Published|Posted){_LINK}")
_PERIOD = re.compile(
    r"\b(?:en|depuis|pour|entre|à partir de|(?:se|tri)mestre(?: de)?|année|in|since|for|between|quarter of)"
    r" (?:[a-zéû]{3,9} )?(20\d\d)\b",
    re.IGNORECASE,
)
_THIS_YEAR = re.compile(
    r"\b(?:cette année|ce (?:semestre|trimestre|mois)|this (?:year|quarter|month))\b", re.I
)
_LAST_YEAR = re.compile(r"\b(?:an dernier|année dernière|last year)\b", re.IGNORECASE)


def stated_date(page: Result, today: date) -> date | None:
    """Of several dates of publication, those far down are taken for a list of other pages."""
    if is_ruling(page) and (decided := _first_day(page.title, today)):
        return decided
    if revised := _labelled(_REVISED, page.text, today):
        return revised[0][1]
    published = _labelled(_PUBLISHED, page.text, today)
    return next((day for start, day in published if start < HEAD_CHARACTERS or len(published) == 1), None)


def period_start(question: str, today: date) -> date | None:
    """None unless the question sets a period. The date of a law or of a ruling is not one."""
    years = [int(year) for year in _PERIOD.findall(question)]
    years += [today.year - n for n, words in enumerate((_THIS_YEAR, _LAST_YEAR)) if words.search(question)]
    return date(min(*years, today.year), 1, 1) - PUBLISHED_AHEAD if years else None


def _labelled(label: re.Pattern[str], text: str, today: date) -> list[tuple[int, date]]:
    days = (
        (
            found.start(),
            _first_day(" ".join(text[found.end() : found.end() + 30].split()), today, at_start=True),
        )
        for found in label.finditer(text)
    )
    return [(start, day) for start, day in days if day]


def _first_day(text: str, today: date, *, at_start: bool = False) -> date | None:
    for written in find_dates(text):
        for reading in () if at_start and written.match.start() else written.readings:
            with suppress(ValueError):  # A year or a month alone is no day.
                if (day := date(*reading)) <= today:
                    return day
    return None
