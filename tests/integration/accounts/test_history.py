import pytest

from tests.fakes.provider import HttpError, Priced
from tests.support.api import ok

QUESTIONS = ["L’Œuvre de l’État", "100 % ou 50_50 ?", "Why is the sky blue?"]


async def questions(api, **filters):
    return [run["question"] for run in (await api.json("/runs", **filters))["items"]]


@pytest.fixture(scope="module")
async def reader(instance):
    api = await instance.user()
    for question in QUESTIONS:
        await api.ask(question, mode="quick")
    return api


@pytest.mark.parametrize("path", ["/runs", "/conversations"])
async def test_pages_run_newest_first_without_gap_or_repeat(reader, path):
    first = await reader.json(path, limit=2)
    second = await reader.json(path, limit=2, before=first["next"])
    assert [each.get("question") or each["title"] for each in first["items"] + second["items"]] == QUESTIONS[
        ::-1
    ]
    assert second["next"] is None


@pytest.mark.parametrize(
    ("typed", "found"),
    [("l'oeuvre de l'etat", 0), ("ÉTAT", 0), ("%", 1), ("_", 1), ("« blue, why »", 2), ("oeuvre  état ?", 0)],
)
async def test_search_ignores_case_accents_and_order_and_has_no_wildcard(reader, typed, found):
    assert await questions(reader, q=typed) == [QUESTIONS[found]]
    assert [each["title"] for each in (await reader.json("/conversations", q=typed))["items"]] == [
        QUESTIONS[found]
    ]


async def test_search_needs_every_word(reader):
    assert await questions(reader, q="sky état") == []


async def test_costs_are_filtered_and_sorted_across_pages(api, provider):
    for name, cost in (("a", "0.2"), ("b", None), ("c", "0.01"), ("d", "0.2"), ("e", "0.3")):
        provider.script("text", Priced("Blue.", cost and float(cost)))
        await api.ask(name, mode="quick")

    async def one_by_one(**params):
        page = await api.json("/runs", limit=1, **params)
        rest = await one_by_one(**params | {"before": page["next"]}) if page["next"] else ""
        return page["items"][0]["question"] + rest

    assert [await one_by_one(sort=sort) for sort in ("cost", "-cost", "score")] == ["cdaeb", "edacb", "edcba"]
    bands = [await one_by_one(cost=band) for band in ("low", "medium", "high", "unknown")]
    assert bands == ["c", "da", "e", "b"]
    gone = await api.get("/runs", params={"sort": "cost", "before": "2020-01-01T00:00:00Z"})
    assert gone.status_code == 404


async def test_a_routed_run_is_found_as_automatic_and_under_the_mode_that_ran(api, provider):
    provider.script("router", {"complexity": 1, "verifiable": True})
    await api.ask("Routed", mode="auto")
    await api.ask("Chosen", mode="quick")
    assert await questions(api, mode="auto") == ["Routed"]
    assert await questions(api, mode="quick") == ["Chosen", "Routed"]


async def test_filters_combine_and_no_status_is_hidden(api, provider):
    provider.script("text", HttpError(402, "no credit"), when=lambda request: "Fails" in request.user)
    await api.ask("Fails", mode="quick")
    await api.ask("Works")
    newest = (await api.json("/runs"))["items"][0]
    assert await questions(api) == ["Works", "Fails"]
    assert await questions(api, status="failed", mode="quick") == ["Fails"]
    assert await questions(api, status="failed", mode="verified") == []
    assert await questions(api, since=newest["created_at"]) == ["Works"]


async def test_renamed_conversation_is_found_and_goes_with_its_last_run(api):
    first = await api.ask(mode="quick")
    second = await api.ask(mode="quick", conversation_id=first["conversation_id"])
    path = f"/conversations/{first['conversation_id']}"
    ok(await api.patch(path, json={"title": "Optique"}))
    both = f"optique {first['question']}"
    assert len((await api.json("/conversations", q=both))["items"]) == 1
    assert [run["conversation_title"] for run in (await api.json("/runs", q=both))["items"]] == [
        "Optique"
    ] * 2
    ok(await api.delete(f"/runs/{first['id']}"))
    assert [run["id"] for run in (await api.json(path))["runs"]] == [second["id"]]
    ok(await api.delete(f"/runs/{second['id']}"))
    assert (await api.get(path)).status_code == 404
