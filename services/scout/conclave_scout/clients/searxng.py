"""SearXNG: web search with no key. It gives snippets, so a page's full text is read from its own site."""

from dataclasses import dataclass
from typing import ClassVar

import httpx

from conclave_scout.clients import notices
from conclave_scout.clients.bounded_http import RemoteService, objects_in, send_bounded
from conclave_scout.clients.web import Web
from conclave_scout.publishers import host_of, listed_under
from conclave_scout.results import Found, Query, result_of
from conclave_shared.connection_tests.search import SearchProvider
from conclave_shared.values.calls import FREE, CallError

MAX_SITES_IN_QUERY = 12


@dataclass(frozen=True)
class Searxng:
    http: httpx.AsyncClient
    url: str
    web: Web
    id: ClassVar[SearchProvider] = "searxng"
    gives_snippets: ClassVar[bool] = True
    service = RemoteService("SearXNG")

    async def search(self, query: Query) -> Found:
        sites = " OR ".join(f"site:{domain}" for domain in query.only_domains[:MAX_SITES_IN_QUERY])
        # A word that starts with one of these would pick an engine or a language, or redirect.
        words = " ".join(word.lstrip("!:<") for word in query.text.split())
        parameters = {"q": f"{words} ({sites})" if sites else words, "format": "json"}
        request = httpx.Request("GET", f"{self.url.rstrip('/')}/search", params=parameters)
        received = await send_bounded(self.http, request, self.service)
        if received.status == 403:
            raise CallError(notices.SEARXNG_JSON_OFF(), bill=FREE)
        if received.status != 200:
            raise self.service.refusal(received.status, received.headers)
        return self._found(received.json_object(), received.raw, query)

    async def read(self, url: str) -> Found:
        return await self.web.read(url)

    def _found(self, reply: dict[str, object], raw: str, query: Query) -> Found:
        if not isinstance(reply.get("results"), list):
            raise self.service.unreadable("results")
        if not reply["results"] and (silent := reply.get("unresponsive_engines")):
            raise CallError(notices.SEARXNG_ENGINES_DOWN(detail=silent), bill=FREE)
        results = [
            result_of(
                url=item.get("url"),
                title=item.get("title"),
                author=item.get("author"),
                published=item.get("publishedDate"),
                text=item.get("content"),
            )
            for item in objects_in(reply["results"])
        ]
        if query.only_domains:
            results = [result for result in results if listed_under(host_of(result.url), query.only_domains)]
        return Found(results=tuple(results[: query.count]), raw=raw)
