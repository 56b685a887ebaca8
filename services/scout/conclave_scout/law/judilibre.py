"""The decisions of the Cour de cassation, from its own base, which lacks many of the older ones."""

import re
from dataclasses import dataclass
from datetime import date
from typing import Any

import httpx
from pydantic import SecretStr

from conclave_scout.clients.bounded_http import RemoteService, objects_in, send_bounded
from conclave_scout.law.authority import absent, another
from conclave_scout.law.reading import date_of, digits_of, object_of, text_of
from conclave_shared.law import courts, reasons
from conclave_shared.law.lookups import Finding, Target

PAGE_SIZE = 50
_APPEAL_NUMBER = re.compile(r"\d\d-\d\d\.?\d{3}")


@dataclass(frozen=True)
class Judilibre:
    http: httpx.AsyncClient
    url: str
    key: SecretStr
    service = RemoteService("Judilibre")

    def covers(self, target: Target) -> bool:
        """An appeal's number given to another court is asked too, so as to say whose it is."""
        numbered_alike = target.kind == "decision" and _APPEAL_NUMBER.fullmatch(target.number or "")
        return target.court == courts.CASSATION or bool(numbered_alike)

    async def look_up(self, target: Target, today: date) -> Finding:
        number = target.number or ""
        asked = {"query": number, "operator": "exact", "page": "0", "page_size": str(PAGE_SIZE)}
        results = objects_in((await self._get("/search", asked, "results"))["results"])
        # A search also brings decisions that merely cite this one, and loosens a fruitless query.
        bearing = [result for result in results if digits_of(number) in _numbers(result)]
        for result in bearing:
            day = date_of(result.get("decision_date"))
            if target.court in (None, courts.CASSATION) and target.date in (None, day):
                decision = await self._get("/decision", {"id": text_of(result.get("id"))}, "text")
                return Finding(
                    status="found",
                    url=_url(result),
                    authority=self.service.name,
                    version_date=day,
                    title=_title(result, number),
                    text=text_of(decision["text"]),
                )
        if bearing:
            return another(self.service, _title(bearing[0], number), _url(bearing[0]), exhaustive=False)
        return absent(self.service, exhaustive=False)

    async def _get(self, path: str, asked: dict[str, str], needed: str) -> dict[str, Any]:
        headers = {"KeyId": self.key.get_secret_value(), "Accept": "application/json"}
        request = httpx.Request("GET", self.url.rstrip("/") + path, params=asked, headers=headers)
        return object_of(await send_bounded(self.http, request, self.service), self.service, needed)


def _numbers(result: dict[str, Any]) -> set[str]:
    joined = result.get("numbers")
    return set(map(digits_of, [result.get("number"), *(joined if isinstance(joined, list) else [])]))


def _title(result: dict[str, Any], number: str) -> str:
    day = date_of(result.get("decision_date"))
    return ", ".join([courts.CASSATION, *([reasons.day(day)] if day else []), f"n° {number}"])


def _url(result: dict[str, Any]) -> str | None:
    identifier = text_of(result.get("id"))
    return f"https://www.courdecassation.fr/decision/{identifier}" if identifier.isalnum() else None
