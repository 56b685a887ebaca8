"""What the scout needs from a web search provider, and which one the settings choose."""

from typing import Protocol

import httpx

from conclave_scout.clients.bounded_http import RemoteService
from conclave_scout.clients.exa import Exa
from conclave_scout.clients.searxng import Searxng
from conclave_scout.clients.web import Web
from conclave_scout.results import Found, Query
from conclave_scout.settings import ScoutSettings
from conclave_shared.connection_tests.search import SearchProvider


class Provider(Protocol):
    """Its methods raise CallError and never retry: retries and deadlines are the caller's."""

    @property
    def id(self) -> SearchProvider: ...

    @property
    def service(self) -> RemoteService: ...

    @property
    def gives_snippets(self) -> bool:
        """Whether its results are too short to cite, so that each has to be read from its page."""

    async def search(self, query: Query) -> Found: ...

    async def read(self, url: str) -> Found:
        """The full text of a page that a search found."""


def search_provider(http: httpx.AsyncClient, settings: ScoutSettings) -> Provider | None:
    """The first provider that is configured."""
    if settings.exa_key:
        return Exa(http, str(settings.exa_url), settings.exa_key)
    if settings.searxng_url:
        return Searxng(http, str(settings.searxng_url), Web(http))
    return None
