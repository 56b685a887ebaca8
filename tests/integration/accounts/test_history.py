import pytest

from tests.fakes.provider import HttpError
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


@pytest.mark.parametrize(("typed", "found"), [("l'oeuvre de l'etat", 0), ("ÉTAT", 0), ("%", 1), ("_", 1)])
async def test_search_ignores_case_and_accents_and_has_no_wildcard(reader, typed, found):
    assert await questions(reader, q=typed) == [QUESTIONS[found]]
    assert [each["title"] for each in (await reader.json("/conversations", q=typed))["items"]] == [
        QUESTIONS[found]
    ]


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
    assert len((await api.json("/conversations", q="optique"))["items"]) == 1
    ok(await api.delete(f"/runs/{first['id']}"))
    assert [run["id"] for run in (await api.json(path))["runs"]] == [second["id"]]
    ok(await api.delete(f"/runs/{second['id']}"))
    assert (await api.get(path)).status_code == 404
