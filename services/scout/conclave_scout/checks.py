"""Answers the settings page: what is configured, and whether the search provider works."""

import time
from dataclasses import replace
from uuid import UUID

from conclave_scout.budget import TimeBudget, in_time
from conclave_scout.clients.notices import SEARXNG_JSON_OFF
from conclave_scout.notices import NO_PROVIDER
from conclave_scout.providers import search_provider
from conclave_scout.results import Query
from conclave_scout.settings import read_settings
from conclave_shared.connection_tests.search import SearchStatus, SearchTest, SearchTestResult
from conclave_shared.jobs.call_rows import Call
from conclave_shared.jobs.journal import Paid
from conclave_shared.jobs.model import StepFailed
from conclave_shared.stages.work import Work
from conclave_shared.values.calls import CallError

TEST_RESULTS = 3
TEST_CHARACTERS = 500

# Only administrators run the test, so here the same causes name the settings to change.
SET_A_PROVIDER = replace(
    NO_PROVIDER,
    en="Web search is not set up. Set EXA_API_KEY or CONCLAVE_SEARXNG_URL.",
    fr="La recherche web n’est pas configurée. Renseignez EXA_API_KEY ou CONCLAVE_SEARXNG_URL.",
)
ALLOW_JSON = replace(
    SEARXNG_JSON_OFF,
    en="SearXNG refused to answer in JSON. Add json to search.formats in its settings.yml.",
    fr="SearXNG refuse de répondre en JSON. Ajoutez json à search.formats dans son fichier settings.yml.",
)


async def search_status(work: Work) -> SearchStatus:
    settings = read_settings()
    provider = search_provider(work.runtime.http, settings)
    return SearchStatus(
        provider=provider.id if provider else None,
        exa_key_set=settings.exa_key is not None,
        searxng_url_set=settings.searxng_url is not None,
        openlegi_token_set=settings.openlegi_token is not None,
        private_sources_allowed=settings.allow_private_sources,
    )


async def search_test(work: Work) -> SearchTestResult:
    """One charged request, never retried, so that a fault shows."""
    settings = read_settings()
    if (provider := search_provider(work.runtime.http, settings)) is None:
        raise StepFailed(SET_A_PROVIDER())
    test = SearchTest.model_validate(work.claim.input)
    query = Query(text=test.query, count=TEST_RESULTS, characters=TEST_CHARACTERS)

    async def send(_: UUID) -> Paid[SearchTestResult]:
        budget, started = TimeBudget(settings.search_budget_seconds), time.monotonic()
        try:
            found = await in_time(budget, provider.service, lambda: provider.search(query))
        except CallError as error:
            error.retryable = False
            if error.cause.code == ALLOW_JSON.code:
                error.cause = ALLOW_JSON()
            raise
        result = SearchTestResult(
            provider=provider.id,
            latency_ms=round((time.monotonic() - started) * 1000),
            cost_usd=found.bill.cost_usd,
            result_count=len(found.results),
            raw_reply=found.raw,
        )
        return Paid(result, found.bill, found.raw)

    call = Call("search", "scout", provider.service.name, query)
    return await work.journal.call("test", SearchTestResult, call, send)
