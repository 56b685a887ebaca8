"""Mode `debate`, when every model behaves."""

import pytest

from tests.fakes.provider import CHAT_MODELS, PLAIN_ANSWER
from tests.support.api import codes
from tests.support.grounding import caps
from tests.support.panels import MARKS, answers_in, assert_blind, boastful, marked_answer, signed

SPLIT = {"topic": "Timing", "positions": [{"position": "Now", "labels": ["A", "C"]}, {"position": "Later"}]}


async def test_three_answer_and_criticise_and_a_fourth_arbitrates(api, provider):
    provider.script("text", marked_answer)
    run = await api.ask(mode="debate")
    assert (run["status"], run["answer"], run["cost_usd"]) == ("completed", PLAIN_ANSWER, "0.007")
    assert [request.role for request in provider.requests] == ["text"] * 3 + ["critic"] * 3 + ["arbiter"]
    (arbiter,), panel = provider.seen("arbiter"), {request.model for request in provider.seen("text")}
    assert len(panel) == 3
    assert not panel & {arbiter.model, *arbiter.fallbacks}
    assert [milestone["state"] for milestone in run["milestones"]] == ["done"] * 3


async def test_judges_see_no_author_no_confidence_and_not_their_own_text(own_instance, provider):
    await own_instance.database.execute("UPDATE model_settings SET panel_size = 5")
    provider.script("text", boastful)
    provider.script(
        "critic", lambda asked: {"ratings": {x: {"weaknesses": signed(asked)} for x in answers_in(asked)}}
    )

    run = await own_instance.admin.ask(mode="debate")

    critics, (arbiter,) = provider.seen("critic"), provider.seen("arbiter")
    assert (run["status"], len(critics)) == ("completed", 5)
    assert_blind([*critics, arbiter])
    marks = {MARKS[each["model"]] for each in run["debate"]["proposals"]}
    for critic in critics:
        assert {mark for mark in marks if mark in critic.prompt} == marks - {MARKS[critic.model]}
    assert all(mark in arbiter.user for mark in marks)
    # Each of five orders of four is alphabetical once in 24 times.
    assert any(list(answers_in(critic)) != sorted(answers_in(critic)) for critic in critics)


async def test_the_reviewer_of_a_verified_run_is_as_blind(api, provider):
    provider.script("text", boastful)
    await api.ask()
    assert_blind(provider.seen("reviewer"))


async def test_the_index_is_the_mean_of_the_two_best_whatever_the_arbiters_confidence(api, provider):
    scores = {"A": 9, "B": 2, "C": 6}
    provider.script("critic", lambda asked: {"ratings": {x: {"score": scores[x]} for x in answers_in(asked)}})
    provider.script("arbiter", {"confidence": 3})
    run = await api.ask(mode="debate")
    assert (run["control_index"]["score"], run["debate"]["arbitration"]["confidence"]) == (75, 3)


@pytest.mark.parametrize(
    ("ruling", "expected_caps"),
    [
        ({"disagreements": [SPLIT], "missing_data": [{"description": "The rent"}]}, []),
        ({"criteria": [{"criterion": "C1", "met": False, "gap": "No figure"}]}, [70]),
        ({"disagreements": [SPLIT | {"central": True}]}, [69]),
        ({"missing_data": [{"description": "The rent", "could_reverse": True}]}, [49]),
        ({"unverified_current_fact": True}, [49]),
        ({"nature": "prospective"}, [45]),
        ({"insufficient_file": True, "disagreements": [SPLIT | {"central": True}]}, [29, 69]),
    ],
)
async def test_what_stays_open_caps_the_index(api, provider, ruling, expected_caps):
    provider.script("arbiter", {"criteria": [{"criterion": "C1", "met": True}]} | ruling)
    run = await api.ask(mode="debate", criteria=["Give a figure"])
    assert (run["status"], caps(run)) == ("completed", expected_caps)
    assert run["control_index"]["score"] == min([80, *expected_caps])


async def test_what_stays_open_is_data_and_cites_no_unknown_source(api, provider):
    provider.script("arbiter", {"disagreements": [SPLIT], "blind_spots": ["Tenants [S4]", " "]})
    kept = (await api.ask(mode="debate"))["debate"]["arbitration"]
    assert kept["disagreements"][0]["positions"][0] == {"labels": ["A", "C"], "position": "Now"}
    assert kept["blind_spots"] == ["Tenants"]


async def test_two_models_debate_with_a_reservation_and_one_is_refused(own_instance, provider):
    keep = "UPDATE models SET active = id = ANY(%(ids)s)"
    await own_instance.database.execute(keep, {"ids": list(CHAT_MODELS[:2])})
    pair = await own_instance.admin.ask(mode="debate")
    assert (pair["status"], codes(pair, "reservation")) == ("partial", ["arbiter_on_panel"])
    assert_blind(provider.seen("arbiter"))

    provider.reset()
    await own_instance.database.execute(keep, {"ids": list(CHAT_MODELS[:1])})
    refused = await own_instance.admin.post("/runs", json={"question": "Why?", "mode": "debate"})
    assert (refused.status_code, "at least 2" in refused.json()["detail"]) == (422, True)
    assert provider.requests == []
