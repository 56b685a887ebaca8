"""The scout under a short time budget, a small window and a spending cap."""

from conclave_scout.budget import TimeBudget
from tests.fakes.provider import FakeModel, FakeProvider
from tests.fakes.sources.search import EXA_KEY, page
from tests.support.api import codes
from tests.support.grounding import is_gate, script_scout
from tests.support.instances import embedded


async def test_no_second_wave_starts_once_the_time_is_spent(api, provider, exa, monkeypatch):
    monkeypatch.setattr(TimeBudget, "remaining_seconds", property(lambda _: 0 if exa.requests else 30))
    script_scout(provider)
    run = await api.ask(grounding="always")
    assert (len(exa.requests), run["grounding_status"]) == (1, "echoue")
    assert "search_budget_spent" in codes(run, "reservation")


async def test_the_spending_cap_stops_searches_too(api, provider, exa):
    script_scout(provider)
    run = await api.ask(grounding="always", max_cost_usd="0.001")
    assert (exa.requests, run["grounding_status"], run["cost_usd"]) == ([], "echoue", "0.001")


async def test_the_gate_reads_shorter_excerpts_in_a_small_window(environment, exa):
    exa.pages = [page(f"https://site{number}.example", "Up 2 %. " * 180) for number in range(8)]
    with FakeProvider([FakeModel("tiny/model", context_tokens=4_500)]) as small:
        script_scout(small)
        search = {"EXA_API_KEY": EXA_KEY, "exa_url": exa.url}
        async with embedded(environment(openrouter_url=small.url, models="tiny/model", **search)) as own:
            run = await own.admin.ask(mode="quick", grounding="always")
        (gate,) = filter(is_gate, small.seen("scout"))
    assert len(gate.prompt) <= 4_500 * 3
    assert [len(source["text"]) for source in run["sources"]] == [1_439] * 8
