"""Court decisions through PISTE. Only those of the Conseil constitutionnel are all there."""

import re
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from conclave_scout.clients.bounded_http import RemoteService
from conclave_scout.law.authority import absent, another
from conclave_scout.law.piste import Piste, heading_of
from conclave_scout.law.reading import dates_in, text_of
from conclave_shared.law import courts, reasons
from conclave_shared.law.codes import plain
from conclave_shared.law.lookups import Finding, Target


class _Base(NamedTuple):
    collection: str
    number_field: str
    path: str


_ADMINISTRATIVE = _Base("CETAT", "NUM_DEC", "ceta")
_JUDICIAL = _Base("JURI", "NUM_AFFAIRE", "juri")
_CONSTITUTIONAL = _Base("CONSTIT", "NUM_DEC", "cons")
_COURTS = {
    courts.CONSEIL_D_ETAT: (_ADMINISTRATIVE, "conseil d'etat"),
    courts.ADMINISTRATIVE_APPEAL: (_ADMINISTRATIVE, "caa|cour administrative"),
    courts.ADMINISTRATIVE_TRIBUNAL: (_ADMINISTRATIVE, "ta |tribunal administratif"),
    courts.CONFLICTS: (_ADMINISTRATIVE, "tribunal des conflits"),
    courts.CASSATION: (_JUDICIAL, "cour de cassation"),
    courts.APPEAL: (_JUDICIAL, "cour d'appel"),
    courts.CONSTITUTIONAL: (_CONSTITUTIONAL, ""),
}
"""Each court's collection, and how the titles of its decisions start."""


@dataclass(frozen=True)
class PisteDecisions:
    piste: Piste

    @property
    def service(self) -> RemoteService:
        return self.piste.service

    def covers(self, target: Target) -> bool:
        return target.court in _COURTS

    async def look_up(self, target: Target, today: date) -> Finding:
        base, opening = _COURTS[target.court or ""]
        number = (target.number or "").partition(" ")[0]  # `2010-605`, without its `DC`
        hits = await self.piste.search(base.collection, base.number_field, number)
        bearing = [each for each in map(heading_of, hits.results) if _bears(each["title"], number)]
        # Joined cases share a decision, whose number the search may not know them by.
        exhaustive = base is _CONSTITUTIONAL and hits.whole and "/" not in number
        for heading in bearing:
            title, identifier = heading["title"], text_of(heading.get("id"))
            day = next(iter(dates_in(title)), None)
            if re.match(opening, plain(title).lower()) and target.date in (None, day):
                decision = await self.piste.consult("juri", {"textId": identifier}, "text")
                text = text_of(decision.get("texteHtml")) or text_of(decision.get("texte"))
                return Finding(
                    status="found",
                    reason=None if text else reasons.TITLE_ONLY(),
                    url=_url(base, identifier),
                    authority=self.service.name,
                    version_date=day,
                    title=title,
                    text=text,
                )
        if bearing:
            url = _url(base, text_of(bearing[0].get("id")))
            return another(self.service, bearing[0]["title"], url, exhaustive=exhaustive)
        return absent(self.service, exhaustive=exhaustive and not hits.results)


def _bears(title: str, number: str) -> bool:
    return (
        re.search(rf"(?<![\w/-])0*{re.escape(number.replace('.', ''))}(?!\d)", title.replace(".", ""))
        is not None
    )


def _url(base: _Base, identifier: str) -> str | None:
    return f"https://www.legifrance.gouv.fr/{base.path}/id/{identifier}" if identifier.isalnum() else None
