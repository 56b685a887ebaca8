"""Exa: web search, and the full text of a page."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Any, ClassVar

import httpx
from pydantic import SecretStr

from conclave_scout.clients import notices
from conclave_scout.clients.bounded_http import Received, RemoteService, objects_in, send_bounded
from conclave_scout.excerpts import GAP
from conclave_scout.results import MAX_PAGE_CHARACTERS, Found, Query, Result, result_of
from conclave_shared.connection_tests.search import SearchProvider
from conclave_shared.values import shorten, storable
from conclave_shared.values.calls import Bill, CallError


@dataclass(frozen=True)
class Exa:
    http: httpx.AsyncClient
    url: str
    key: SecretStr
    id: ClassVar[SearchProvider] = "exa"
    gives_snippets: ClassVar[bool] = False
    service = RemoteService("Exa", bill_in_doubt=Bill())

    async def search(self, query: Query) -> Found:
        body: dict[str, Any] = {
            "query": query.text,
            "type": "auto",
            "numResults": query.count,
            # `text` would be the top of the page, and asking for both is billed twice.
            "contents": {"highlights": {"query": query.text, "maxCharacters": query.characters}},
        }
        if query.only_domains:
            body["includeDomains"] = query.only_domains
        if query.since:
            body["startPublishedDate"] = f"{query.since}T00:00:00.000Z"
        return self._found(await self._post("search", body))

    async def read(self, url: str) -> Found:
        received = await self._post(
            "contents", {"urls": [url], "text": {"maxCharacters": MAX_PAGE_CHARACTERS}}
        )
        found = self._found(received)
        for status in objects_in(received.json_object().get("statuses")):
            if status.get("status") == "error":
                detail = _field(status.get("error"), "tag") or "error"
                raise CallError(notices.FAILED(service=self.service.name, detail=detail), bill=found.bill)
        return found

    async def _post(self, path: str, body: dict[str, Any]) -> Received:
        key = self.key.get_secret_value()
        request = httpx.Request(
            "POST", f"{self.url.rstrip('/')}/{path}", json=body, headers={"x-api-key": key}
        )
        received = await send_bounded(self.http, request, self.service)
        if received.status != 200:
            explanation = str(received.json_object().get("error") or "").replace(key, "[key]")
            raise self.service.refusal(received.status, received.headers, explanation)
        return received

    def _found(self, received: Received) -> Found:
        reply = received.json_object()
        if not isinstance(reply.get("results"), list):
            raise self.service.unreadable("results")
        warnings = reply.get("warnings")
        return Found(
            results=tuple(_result(item) for item in objects_in(reply["results"])),
            warnings=tuple(shorten(storable(str(w)), 200) for w in warnings)
            if isinstance(warnings, list)
            else (),
            raw=received.raw,
            bill=Bill(cost_usd=_cost(reply)),
        )


def _result(item: dict[str, Any]) -> Result:
    highlights = item.get("highlights")
    return result_of(
        url=item.get("url"),
        title=item.get("title"),
        author=item.get("author"),
        published=item.get("publishedDate"),
        text=(GAP.join(map(str, highlights)) if isinstance(highlights, list) else "") or item.get("text"),
    )


def _cost(reply: dict[str, Any]) -> Decimal | None:
    total = _field(reply.get("costDollars"), "total")
    return Decimal(total) if type(total) in (int, Decimal) and total >= 0 else None


def _field(value: object, name: str) -> Any:
    return value.get(name) if isinstance(value, dict) else None
