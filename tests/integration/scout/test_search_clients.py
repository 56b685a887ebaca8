import socket
from datetime import date
from decimal import Decimal

import pytest
from pydantic import SecretStr

from conclave_scout.clients.exa import Exa
from conclave_scout.clients.searxng import Searxng
from conclave_scout.clients.web import Web
from conclave_scout.results import Query, Result
from conclave_shared.values.calls import CallError
from tests.fakes.sources.search import EXA_KEY, page
from tests.fakes.sources.server import status

QUERY = Query(text="inflation France", count=2, characters=500)
PRIMARY = QUERY.model_copy(update={"only_domains": ("insee.fr",), "since": date(2024, 8, 15)})


@pytest.fixture
def client(http, exa):
    return Exa(http, exa.url, SecretStr(EXA_KEY))


async def failure(request):
    with pytest.raises(CallError) as caught:
        await request
    return caught.value


async def test_exa_returns_pages_with_their_exact_cost(client, exa):
    exa.primary_pages = [page("https://insee.fr/a", "x" * 900, publishedDate="2026-03-01")]
    found = await client.search(PRIMARY)
    assert (found.results[0].published, len(found.results[0].text)) == (date(2026, 3, 1), 500)
    assert found.bill.cost_usd == Decimal("0.007")
    assert exa.requests[0]["contents"] == {"highlights": {"query": QUERY.text, "maxCharacters": 500}}
    assert exa.requests[0]["includeDomains"] == ["insee.fr"]
    assert exa.requests[0]["startPublishedDate"].startswith("2024-08-15T")


async def test_exa_results_may_lack_anything_and_an_unreported_cost_is_unknown(client, exa):
    body = '{"results": [7, {"url": "https://a.example", "publishedDate": "2026-13-45", "text": 3}]}'
    exa.faults = [status(200, body)]
    found = await client.search(QUERY)
    assert (found.results, found.bill.cost_usd) == ((Result(url="https://a.example"),), None)


@pytest.mark.parametrize(
    ("answer", "code", "retryable", "cost"),
    [
        (status(402, '{"error": "No credits"}'), "source_unpaid", False, 0),
        (status(429, retry_after="2"), "source_rate_limited", True, 0),
        (status(503), "source_error", True, 0),
        (status(504), "source_error", True, None),
        (status(200, "<html>Maintenance</html>"), "source_unreadable", False, None),
    ],
)
async def test_each_exa_failure_has_its_own_cause(client, exa, answer, code, retryable, cost):
    exa.faults = [answer]
    error = await failure(client.search(QUERY))
    assert (error.cause.code, error.retryable, error.bill.cost_usd) == (code, retryable, cost)
    assert error.retry_after_seconds == (2 if code == "source_rate_limited" else None)


async def test_a_rejected_key_is_not_repeated(http, exa):
    error = await failure(Exa(http, exa.url, SecretStr("wrong-secret")).search(QUERY))
    assert error.cause.code == "source_key_rejected"
    assert "wrong-secret" not in error.cause.model_dump_json()


async def test_a_request_that_never_left_costs_nothing(http):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        error = await failure(
            Exa(http, f"http://127.0.0.1:{closed.getsockname()[1]}", SecretStr("k")).search(QUERY)
        )
    assert (error.cause.code, error.bill.cost_usd) == ("source_unreachable", 0)


async def test_a_page_that_exa_cannot_crawl_is_a_failure_despite_the_200(client, exa):
    exa.full_texts = {"https://insee.fr/a": "All of it."}
    assert (await client.read("https://insee.fr/a")).results[0].text == "All of it."
    assert "CRAWL_NOT_FOUND" in (await failure(client.read("https://insee.fr/b"))).cause.message


async def test_searxng_results_are_filtered_and_counted_here(http, searxng):
    searxng.pages = [page("https://news.example"), *(page(f"https://www.insee.fr/{n}") for n in range(3))]
    found = await Searxng(http, searxng.url, Web(http)).search(
        PRIMARY.model_copy(update={"text": "!!g prix"})
    )
    assert [result.url for result in found.results] == ["https://www.insee.fr/0", "https://www.insee.fr/1"]
    assert searxng.requests[0]["q"] == "g prix (site:insee.fr)"


async def test_a_searxng_outage_is_not_an_empty_result(http, searxng):
    client = Searxng(http, searxng.url, Web(http))
    assert (await client.search(QUERY)).results == ()
    searxng.unresponsive_engines = [["bing", "timeout"]]
    assert (await failure(client.search(QUERY))).cause.code == "searxng_engines_down"
    searxng.faults = [status(403)]
    assert (await failure(client.search(QUERY))).cause.code == "searxng_json_off"
