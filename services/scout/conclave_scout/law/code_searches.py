"""A run's searches in the codes, live or in the local copy, each a journal step."""

from collections.abc import Sequence
from dataclasses import dataclass

from conclave_scout.budget import TimeBudget
from conclave_scout.clients.articles import Article
from conclave_scout.clients.openlegi import CodeSearch, FoundArticles
from conclave_scout.law.asking import Cache, ask, digest
from conclave_scout.law.authority import CodeService
from conclave_scout.law.copy import copied_articles, search_copy
from conclave_shared.jobs.journal import Paid
from conclave_shared.jobs.model import StepFailed
from conclave_shared.law.articles import ArticleReference
from conclave_shared.law.lookups import Target
from conclave_shared.stages.run_context import RunContext
from conclave_shared.values import Frozen
from conclave_shared.values.calls import FREE


class _Copied(Frozen):
    articles: list[tuple[str, Article]]


@dataclass(frozen=True)
class CodeSearches:
    run: RunContext
    budget: TimeBudget
    services: Sequence[CodeService]

    async def live(self, search: CodeSearch) -> tuple[Article, ...]:
        """From the first service that answers. Raises the StepFailed of the last."""
        for rank, service in enumerate(self.services, 1):
            try:
                return (await self._ask(service, search, "" if rank == 1 else f"#{rank}")).articles
            except StepFailed:
                if rank == len(self.services):
                    raise
        return ()

    async def copied(self, reference: ArticleReference) -> Article | None:
        target, work = Target(kind="article", code=reference.code, number=reference.number), self.run.work

        async def read() -> _Copied:
            found = await copied_articles(work.runtime.database, [target])
            return _Copied(articles=[(reference.code, article) for article in found.values()])

        found = await work.journal.step(f"law-copy/{digest(str(reference))}", _Copied, read, request=target)
        return found.articles[0][1] if found.articles else None

    async def in_copy(self, codes: Sequence[str], keywords: str, count: int) -> list[tuple[str, Article]]:
        work, request = self.run.work, [*codes, keywords]

        async def read() -> _Copied:
            return _Copied(articles=await search_copy(work.runtime.database, codes, keywords, count))

        key = f"law-copy/{digest(str(request))}"
        return (await work.journal.step(key, _Copied, read, request=request)).articles

    async def _ask(self, codes: CodeService, search: CodeSearch, variant: str) -> FoundArticles:
        work = self.run.work
        cache = (
            Cache(work, codes.service, search)
            if search.by_number and self.run.rules.looks_up_references
            else None
        )

        async def request() -> Paid[FoundArticles]:
            if cache and (known := await cache.get(FoundArticles)):
                return Paid(known, FREE, "(cached)")
            reply = await codes.search(search)
            found = reply.model_copy(update={"raw": ""})
            if cache:
                await cache.put(found)
            return Paid(found, reply.bill, reply.raw or found.model_dump_json())

        await codes.prepare()
        key = f"legifrance/{digest(search.model_dump_json())}{variant}"
        return await ask(work, self.budget, key, codes.service, search, FoundArticles, request)
