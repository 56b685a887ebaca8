"""Laws, ordinances, decrees and orders through PISTE: that they exist, and whether they still apply."""

import re
from dataclasses import dataclass
from datetime import date
from typing import Any

from conclave_scout.clients.bounded_http import RemoteService
from conclave_scout.law.authority import absent, another
from conclave_scout.law.piste import Piste, heading_of
from conclave_scout.law.reading import date_of, dates_in, text_of
from conclave_shared.law import reasons
from conclave_shared.law.codes import plain
from conclave_shared.law.lookups import Finding, Target

NATURES = {"law": "LOI", "ordinance": "ORDONNANCE", "decree": "DECRET", "ministerial_order": "ARRETE"}
JOURNAL_WHOLE_SINCE = 1990
_MONTHS = [
    "janvier",
    "février",
    "mars",
    "avril",
    "mai",
    "juin",
    "juillet",
    "août",
    "septembre",
    "octobre",
    "novembre",
    "décembre",
]
_ENDED = ("ABROGE", "PERIME", "ANNULE")


@dataclass(frozen=True)
class PisteTexts:
    piste: Piste

    @property
    def service(self) -> RemoteService:
        return self.piste.service

    def covers(self, target: Target) -> bool:
        return target.kind in NATURES

    async def look_up(self, target: Target, today: date) -> Finding:
        """The consolidated texts know of repeals, but only the Journal officiel has every text."""
        namesakes: list[dict[str, Any]] = []
        for collection in ("LODA_DATE", "JORF"):
            headings, whole = await self._headings(collection, target)
            same = [heading for heading in headings if _is(heading["title"], target)]
            if not target.number and len({heading["title"].lower() for heading in same}) > 1:
                return Finding(reason=reasons.NO_NUMBER(), authority=self.service.name)
            if same:
                return self._found(same, collection)
            namesakes += [
                each for each in headings if target.number and _number(each["title"]) == target.number
            ]
        exhaustive = whole and bool(target.number) and _year(target) >= JOURNAL_WHOLE_SINCE
        if namesakes:
            return another(self.service, namesakes[0]["title"], _url(namesakes[0]), exhaustive=exhaustive)
        return absent(self.service, exhaustive=exhaustive and not headings)

    async def _headings(self, collection: str, target: Target) -> tuple[list[dict[str, Any]], bool]:
        if target.number:
            hits = await self.piste.search(collection, "NUM", target.number)
        else:
            assert target.date, "a reference with neither is never looked up"
            day = f"{target.date.day if target.date.day > 1 else '1er'} {_MONTHS[target.date.month - 1]}"
            nature: dict[str, object] = {"facette": "NATURE", "valeurs": [NATURES[target.kind]]}
            hits = await self.piste.search(collection, "TITLE", f"{day} {target.date.year}", filters=[nature])
        return [
            {"legalStatus": result.get("etat")} | heading_of(result) for result in hits.results
        ], hits.whole

    def _found(self, versions: list[dict[str, Any]], collection: str) -> Finding:
        latest = max(versions, key=lambda version: date_of(version.get("startDate")) or date.min)
        return Finding(
            status="repealed" if latest["legalStatus"] in _ENDED else "found",
            reason=reasons.TITLE_ONLY(),
            url=_url(latest, "jorf" if collection == "JORF" else "loda"),
            authority=self.service.name,
            version_date=date_of(latest.get("startDate")) or next(iter(dates_in(latest["title"])), None),
            title=latest["title"],
        )


def _is(title: str, target: Target) -> bool:
    """A title starts with the text's nature, number and date, before any that it amends."""
    return (
        plain(title).upper().startswith(NATURES[target.kind])
        and target.number in (None, _number(title))
        and target.date in (None, *dates_in(title)[:1])
    )


def _number(title: str) -> str | None:
    found = re.search(r"\d+-\d+", title[:45])
    return found[0] if found else None


def _year(target: Target) -> int:
    """From the number, which has started with four digits since 2000."""
    year = int((target.number or "0").partition("-")[0])
    return year + 1900 if year < 100 else year


def _url(heading: dict[str, Any], part: str = "jorf") -> str | None:
    identifier = text_of(heading.get("cid") or heading.get("id")).partition("_")[0]
    return f"https://www.legifrance.gouv.fr/{part}/id/{identifier}" if identifier.isalnum() else None
