"""Criteria suggestions and ranges, over HTTP."""

import asyncio

from tests.support.api import ok


async def test_suggestions_follow_the_questions_language_and_call_no_model(api, provider):
    body = {"question": "Quel est le coût de la cantine ?"}
    (suggested,) = ok(await api.post("/criteria/suggestions", json=body, headers={"Accept-Language": "en"}))
    assert ("devise" in suggested, provider.requests) == (True, [])


async def test_a_range_is_announced_until_ten_runs_have_measured_it(own_instance):
    async def quick():
        return next(each for each in await own_instance.admin.json("/modes") if each["mode"] == "quick")

    await asyncio.gather(*(own_instance.admin.ask(mode="quick") for _ in range(9)))
    before = await quick()
    await own_instance.admin.ask(mode="quick")
    after = await quick()
    assert (before["cost_usd"], before["cost_measured"]) == ({"low": "0.01", "high": "0.01"}, False)
    assert (after["cost_usd"], after["cost_measured"]) == ({"low": "0.001", "high": "0.001"}, True)
