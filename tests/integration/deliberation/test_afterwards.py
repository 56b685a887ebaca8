"""Feedback and follow-ups."""

import pytest

from tests.support.api import QUESTION, ok
from tests.support.panels import script_council

COMPLAINT = {"rating": "down", "reason": "too_long", "comment": "Two lines, no more"}


async def test_a_complaint_becomes_criteria_and_reruns_with_the_same_settings(api, provider):
    run = await api.ask(mode="quick", criteria=["Name the effect"], plainness="general")
    rerun = ok(await api.put(f"/runs/{run['id']}/feedback", json=COMPLAINT))["rerun"]
    assert len(provider.requests) == 1

    again = await api.finished(ok(await api.post("/runs", json=rerun))["id"])

    comment, reason, earlier = again["request"]["criteria"]
    assert (comment, earlier, "each thing once" in reason) == ("Two lines, no more", "Name the effect", True)
    assert (again["conversation_id"], again["question"]) == (run["conversation_id"], QUESTION)
    assert (again["mode"], again["request"]["plainness"]) == ("quick", "general")
    assert "C1. Two lines, no more" in provider.requests[-1].system


async def test_a_rerun_does_without_a_pack_that_has_been_deleted(api, instance):
    ok(await instance.admin.post("/admin/packs", json={"id": "dusk", "name": "Dusk"}))
    run = await api.ask(mode="quick", pack="dusk")
    ok(await instance.admin.delete("/admin/packs/dusk"))
    rerun = ok(await api.put(f"/runs/{run['id']}/feedback", json=COMPLAINT))["rerun"]
    assert (await api.finished(ok(await api.post("/runs", json=rerun))["id"]))["pack"] == "general"


async def test_feedback_is_replaced_withdrawn_and_private(api, instance):
    path = f"/runs/{(await api.ask(mode='quick'))['id']}/feedback"
    ok(await api.put(path, json=COMPLAINT))
    ok(await api.put(path, json={"rating": "up"}))
    assert {"rating": "up", "reason": None, "rerun": None}.items() <= (await api.json(path)).items()
    assert (await instance.admin.put(path, json=COMPLAINT)).status_code == 404
    for bad in ({"rating": "up"}, {"reason": "rude"}, {"comment": "x" * 2_001}):
        assert (await api.put(path, json=COMPLAINT | bad)).status_code == 422
    ok(await api.delete(path))
    assert await api.json(path) is None


@pytest.fixture
def follow_ups(api):
    async def after(question=QUESTION, **fields):
        return await api.json(f"/runs/{(await api.ask(question, **fields))['id']}/follow-ups")

    return after


async def test_a_debate_gives_four_follow_ups_that_stand_alone(follow_ups, provider):
    sides = [{"position": "Now"}, {"position": "Later"}]
    ruling = {
        "disagreements": [{"topic": f"Point {n}", "positions": sides, "central": n == 3} for n in range(4)],
        "missing_data": [{"description": "The rent"}],
        "blind_spots": ["Tenants", "the  rent"],
    }
    provider.script("arbiter", ruling)
    offered = await follow_ups(mode="debate")
    assert [(each["origin"], each["label"]) for each in offered] == [
        ("disagreement", "Point 3"),
        ("missing_information", "The rent"),
        ("blind_spot", "Tenants"),
        ("disagreement", "Point 0"),
    ]
    assert all(QUESTION in each["question"] for each in offered)
    assert "- Now\n- Later" in offered[0]["question"]


async def test_a_contested_point_is_offered_in_the_language_of_the_question(follow_ups, provider):
    provider.script("reviewer", {"problems": [{"severity": "major", "description": "Délai erroné"}]})
    entry = {"problem": "P1", "outcome": "contested", "explanation": "Le texte dit deux mois"}
    provider.script("revision", {"journal": [entry]})
    (offered,) = await follow_ups("Quel est le délai ?")
    assert offered["origin"] == "contested_point"
    assert all(part in offered["question"] for part in ("Qui a raison", "deux mois", "Quel est le délai"))


async def test_only_what_was_left_open_is_offered(follow_ups, provider):
    assert await follow_ups() == []
    script_council(provider)
    assert [each["origin"] for each in await follow_ups(mode="council")] == ["disagreement", "blind_spot"]
