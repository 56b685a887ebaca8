"""The scout's requests to other services, each a journal step under the run's time budget."""

import hashlib
import logging
from collections.abc import Awaitable, Callable
from typing import Literal
from uuid import UUID

from conclave_scout.budget import TimeBudget, in_time
from conclave_scout.clients.bounded_http import RemoteService
from conclave_scout.clients.web import Web
from conclave_scout.dating import stated_date
from conclave_scout.excerpts import best_excerpt
from conclave_scout.providers import Provider
from conclave_scout.publishers import publisher_of
from conclave_scout.results import Found, Query, Result
from conclave_scout.settings import ScoutSettings
from conclave_shared.compute.pools import in_thread
from conclave_shared.jobs.call_rows import Call
from conclave_shared.jobs.journal import Paid
from conclave_shared.stages.work import Work
from conclave_shared.values import Frozen

log = logging.getLogger(__name__)


class TimeCheck(Frozen):
    time_left: bool


class JournalledRequests:
    """Every request raises StepFailed when it fails, and does so again on a replay."""

    def __init__(self, work: Work, settings: ScoutSettings, subject: str, *, dates_pages: bool) -> None:
        self.budget = TimeBudget(settings.search_budget_seconds)
        self._work = work
        self._dates_pages = dates_pages
        self._settings = settings
        self._subject = subject

    async def search(self, provider: Provider, key: str, query: Query) -> Found:
        async def request() -> Found:
            found = await provider.search(query)
            for warning in found.warnings:
                log.warning("%s warns: %s", provider.service.name, warning)
            return await self._excerpted(found)

        return await self._call(key, "search", provider.service, query, request)

    async def full_text(self, provider: Provider, url: str) -> Found:
        return await self._read(provider, provider.service, "full-text", url)

    async def pack_source(self, url: str) -> Found:
        return await self._read(self._web(), RemoteService(publisher_of(url)), "pack-source", url)

    async def cited_page(self, url: str, characters: int) -> Found:
        return await self._read(self._web(), RemoteService(publisher_of(url)), "cited-page", url, characters)

    def _web(self) -> Web:
        return Web(self._work.runtime.http, allow_private=self._settings.allow_private_sources)

    async def has_time(self, key: str) -> bool:
        async def check() -> TimeCheck:
            return TimeCheck(time_left=self.budget.remaining_seconds > 0)

        return (await self._work.journal.step(key, TimeCheck, check)).time_left

    async def _read(
        self,
        reader: Provider | Web,
        service: RemoteService,
        purpose: str,
        url: str,
        characters: int | None = None,
    ) -> Found:
        async def request() -> Found:
            return await self._excerpted(await reader.read(url), characters)

        return await self._call(f"{purpose}/{_digest(url)}", "fetch", service, {"url": url}, request)

    async def _excerpted(self, found: Found, characters: int | None = None) -> Found:
        limit = characters or self._work.setup.search.characters_per_source
        results = await in_thread(tuple, (self._excerpt(page, limit) for page in found.results))
        return found.model_copy(update={"results": results})

    def _excerpt(self, page: Result, characters: int) -> Result:
        """The date is looked for first, since the excerpt may leave it out."""
        published = page.published or (stated_date(page, self._work.today) if self._dates_pages else None)
        text = best_excerpt(page.text, self._subject, characters)
        return page.model_copy(update={"text": text, "published": published})

    async def _call(
        self,
        key: str,
        kind: Literal["search", "fetch"],
        service: RemoteService,
        shown: object,
        request: Callable[[], Awaitable[Found]],
    ) -> Found:
        async def send(_: UUID) -> Paid[Found]:
            reply = await in_time(self.budget, service, request)
            return Paid(reply.model_copy(update={"raw": ""}), reply.bill, reply.raw)

        return await self._work.journal.call(key, Found, Call(kind, "scout", service.name, shown), send)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]
