"""Mode `council`, when every model behaves."""

import re

import pytest

from tests.support.api import codes, ok
from tests.support.documents import finding, note, settled
from tests.support.panels import (
    ANGLES,
    FRAMING,
    VERDICT,
    adviser_of,
    answers_in,
    assert_blind,
    script_council,
    signed,
)

VAGUE = FRAMING | {"too_vague": True, "clarifying_question": "Which decision?", "assumptions": ["Pricing"]}


@pytest.fixture(autouse=True)
def scripted(provider):
    script_council(provider)


async def test_a_council_frames_advises_reviews_and_decides(api, provider):
    run = await api.ask(mode="council")
    assert (run["status"], run["control_index"], run["cost_usd"]) == ("completed", None, "0.012")
    roles = ["framer", *["text"] * 5, *["council_reviewer"] * 5, "chair"]
    assert [request.role for request in provider.requests] == roles
    assert set(map(adviser_of, provider.seen("text"))) == set(ANGLES)
    parts = [
        "Where the council agrees",
        "Where the council clashes",
        "Blind spots the council caught",
        "The recommendation",
        "The one thing to do first",
    ]
    assert re.findall("^## (.*)", run["answer"], re.M) == parts
    (issue,) = run["council"]["verdict"]["issues"]
    assert [each["stance"] for each in issue["stances"]] == [
        "disagrees",
        "agrees",
        "agrees",
        "silent",
        "agrees",
    ]


async def test_reviewers_see_letters_and_the_chair_sees_seats(api, provider):
    provider.script("text", lambda asked: f"As the Contrarian, I object. {signed(asked)}")
    run = await api.ask(mode="council")
    reviewers, (chair,) = provider.seen("council_reviewer"), provider.seen("chair")
    assert_blind([*reviewers, chair])
    assert not any("contrarian" in request.prompt.lower() for request in reviewers)
    assert {"".join(sorted(answers_in(request))) for request in reviewers} == {"ABCDE"}
    assert len({tuple(answers_in(request)) for request in reviewers}) > 1
    assert f"answer {run['council']['advice'][4]['letter']}, by Executor" in chair.user


async def test_the_outsider_gets_the_users_words_and_nothing_from_the_files(api, provider):
    provider.script("analyst", note(finding(1, "Churn is 3%.", statement="Churn is 3%.")))
    document = await settled(api, "revenue.txt", b"Churn is 3%.")
    run = await api.ask("We have 40 clients. Raise it?", mode="council", document_ids=[document["id"]])
    assert run["mode"] == "council"
    for request in provider.seen("text"):
        assert FRAMING["decision"] in request.user
        assert "40 clients" in request.user
        assert ("Churn" in request.prompt, "revenue" in request.prompt) == (
            adviser_of(request) != "outsider",
        ) * 2


async def test_a_vague_question_gets_one_question_before_launch_and_none_after(api, provider):
    provider.script("framer", VAGUE)
    framing = ok(await api.post("/council/framing", json={"question": "My shop"}))
    assert framing["clarifying_question"] == "Which decision?"

    run = await api.ask("My shop", mode="council", clarification="Open on Sundays?")
    assert (run["status"], run["council"]["framing"]["clarifying_question"]) == ("completed", None)
    exchange = "The council asked: Which decision?\n\nReply: Open on Sundays?"
    assert all(exchange in request.user for request in provider.requests[1:])
    assert exchange in (await api.get(f"/runs/{run['id']}/council/transcript")).text

    for rules in ("reference", "reinforced"):
        provider.reset()
        await api.ask("And in August?", mode="quick", conversation_id=run["conversation_id"], rules=rules)
        assert exchange in provider.seen("text")[0].user


async def test_a_reply_goes_with_the_question_sent_and_never_with_that_of_another_decision(api, provider):
    provider.script("framer", VAGUE)
    ok(await api.post("/council/framing", json={"question": "My shop"}))
    provider.script("text", "Keep it.")
    other = await api.ask("My van", mode="quick", clarification="Yes.")
    own = await api.ask("My shop", mode="quick", clarification="Yes.", clarifying_question="Is it yours?")
    assert [run["clarifying_question"] for run in (other, own)] == [None, "Is it yours?"]


async def test_a_caller_that_cannot_reply_goes_on_from_stated_assumptions(api, provider):
    provider.script("framer", VAGUE)
    run = await api.ask("My shop", mode="council")
    assert (run["status"], "council_not_clarified" in codes(run, "info")) == ("completed", True)
    assert run["council"]["framing"]["assumptions"] == ["Pricing"]


@pytest.mark.parametrize(("second", "reservations"), [("Raise it.", []), ("Ça dépend.", ["chair_undecided"])])
async def test_a_chair_that_will_not_choose_is_asked_once_more(api, provider, second, reservations):
    provider.script("chair", *(VERDICT | {"recommendation": said} for said in ("It depends on you.", second)))
    run = await api.ask(mode="council")
    assert (len(provider.seen("chair")), codes(run, "reservation")) == (2, reservations)
    assert run["council"]["verdict"]["recommendation"] == second


async def test_another_mode_reads_a_clarification_with_the_question(api, provider):
    provider.script("text", "Yes.")
    await api.ask("My shop", mode="quick", clarification="Open on Sundays?")
    assert "My shop\n\nOpen on Sundays?" in provider.requests[0].user
