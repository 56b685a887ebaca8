"""European regulations, directives and judgments, by CELEX number, from the Publications Office."""

import re
from dataclasses import dataclass
from datetime import date

import httpx

from conclave_scout.clients import notices
from conclave_scout.clients.bounded_http import Received, RemoteService, send_bounded
from conclave_scout.law.authority import absent, another
from conclave_scout.law.reading import dates_in, text_of
from conclave_shared.compute.pools import in_thread
from conclave_shared.law import courts, reasons
from conclave_shared.law.lookups import Finding, Target
from conclave_shared.values import shorten
from conclave_shared.values.calls import FREE, CallError

MAX_REDIRECTS = 5
HEAD_CHARACTERS = 1_500
YEAR_FIRST_SINCE = 2015
_NAMES = {"eu_directive": "Directive", "eu_regulation": "Règlement", "decision": "CJUE,"}


@dataclass(frozen=True)
class EurLex:
    http: httpx.AsyncClient
    url: str
    service = RemoteService("EUR-Lex")

    def covers(self, target: Target) -> bool:
        return bool(celex_numbers(target))

    async def look_up(self, target: Target, today: date) -> Finding:
        for celex in celex_numbers(target):
            if (page := await self._page(celex)) is not None:
                return self._finding(target, celex, await in_thread(text_of, page))
        # A case may be pending, or have ended in an order, which has another number.
        return absent(self.service, exhaustive=target.kind != "decision")

    def _finding(self, target: Target, celex: str, text: str) -> Finding:
        url = f"https://eur-lex.europa.eu/legal-content/FR/TXT/?uri=CELEX:{celex}"
        head = text[:HEAD_CHARACTERS]
        if target.date and (days := dates_in(head)) and target.date not in days:
            title = shorten(" ".join(head.split()), 250)
            return another(self.service, title, url, exhaustive=target.kind != "decision")
        part = _provision(text, target.provision)
        as_adopted = None if target.kind == "decision" else reasons.AS_PUBLISHED()
        return Finding(
            status="found",
            reason=as_adopted if text else reasons.TITLE_ONLY(),
            url=url,
            authority=self.service.name,
            version_date=target.date or next(iter(dates_in(head)), None),
            title=f"{_NAMES[target.kind]} {target.number}"
            + (f", article {target.provision}" if part else ""),
            text=part or text,
        )

    async def _page(self, celex: str) -> str | None:
        """None if no act has this number. Empty if one has, but not as a single French page."""
        url = httpx.URL(f"{self.url.rstrip('/')}/resource/celex/{celex}")
        for hop in range(MAX_REDIRECTS):
            headers = {"Accept": "application/xhtml+xml", "Accept-Language": "fra"}
            reply = await send_bounded(self.http, httpx.Request("GET", url, headers=headers), self.service)
            if reply.status not in (301, 302, 303, 307, 308):
                return self._content(reply, redirected=hop > 0)
            if (following := url.join(reply.headers.get("location", ""))).host != url.host:
                break
            url = following.copy_with(scheme=url.scheme)
        raise CallError(notices.FAILED(service=self.service.name, detail="redirect"), bill=FREE)

    def _content(self, reply: Received, *, redirected: bool) -> str | None:
        if reply.status == 404:
            # An act that exists in other formats only is answered 404 too, with a word on its datastreams.
            return "" if redirected or "datastream" in reply.raw else None
        if reply.status not in (200, 300):
            raise self.service.refusal(reply.status, reply.headers)
        return reply.body.decode(errors="replace") if reply.status == 200 else ""


def celex_numbers(target: Target) -> list[str]:
    """The likeliest first. Until 2015, a regulation's year came after its rank."""
    parts = re.findall(r"\d+", target.number or "")
    if len(parts) != 2:
        return []
    first, second = parts
    if target.court == courts.EUROPEAN_JUSTICE:
        return [f"6{_year(second)}{'T' if (target.number or '')[0] == 'T' else 'C'}J{int(first):04}"]
    if target.kind == "eu_directive":
        return [f"3{_year(first)}L{int(second):04}"]
    if target.kind != "eu_regulation":
        return []
    recent = [(int(first), second)] if YEAR_FIRST_SINCE <= int(first) < 2100 else []
    older = [(_year(second), first)] if 1952 <= _year(second) < YEAR_FIRST_SINCE or not recent else []
    readings = sorted(recent + older, key=lambda each: bool(target.date and target.date.year != each[0]))
    return [f"3{year}R{int(rank):04}" for year, rank in readings]


def _year(written: str) -> int:
    return int(written) + (0 if len(written) > 2 else 1900 if int(written) > 51 else 2000)


def _provision(text: str, number: str | None) -> str:
    heading = "(?:1|premier)" if number == "1" else number
    found = number and re.search(
        rf"^Article {heading}$.*?(?=^Article \d+$|\Z)", text, re.MULTILINE | re.DOTALL
    )
    return found[0].strip() if found else ""
