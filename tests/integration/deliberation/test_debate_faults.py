"""No fault of a debate ends as a plain success, and none loses an answer that was paid for."""

import json

import pytest

from tests.fakes.provider import PLAIN_ANSWER, Empty, Held, HttpError
from tests.support.api import codes, ok
from tests.support.documents import said
from tests.support.instances import embedded
from tests.support.panels import MARKS, answers_in, by, marked_answer, script_council

FIRST, SECOND, THIRD = PANEL = ("beta/two", "gamma/three", "delta/four")
ARBITER = "alpha/one"


@pytest.fixture(autouse=True)
def marked(provider):
    provider.script("text", marked_answer)


def listing(*labels):
    """A critique from a host that did not enforce the schema."""
    return json.dumps({"ratings": [{"label": label, "score": n + 5} for n, label in enumerate(labels)]})


def ratings_by(run, model):
    (critique,) = (each for each in run["debate"]["critiques"] if each["model"] == model)
    return [rating["score"] for rating in critique["ratings"]]


@pytest.mark.parametrize(
    "fault", [HttpError(404), Empty(), "", " \n"], ids=["error", "null", "empty", "blank"]
)
async def test_a_failed_member_is_named_and_the_others_go_on(api, provider, fault):
    provider.script("text", fault, when=by(FIRST))
    run = await api.ask(mode="debate")
    assert (run["status"], codes(run, "reservation")) == ("partial", ["member_failed"])
    assert said(run, "member_failed")["model"] == FIRST
    assert {each["model"] for each in run["debate"]["proposals"]} == {SECOND, THIRD}
    assert (run["answer"], run["control_index"]["score"]) == (PLAIN_ANSWER, 80)


async def test_whoever_hangs_is_cut_off(environment, provider):
    async with embedded(environment(call_timeout_seconds=2)) as instance:
        provider.script("text", Held(), when=by(FIRST))
        provider.script("arbiter", Held(), when=by(ARBITER))
        debate = await instance.admin.ask(mode="debate")
        script_council(provider)
        provider.script("text", Held(), when=by(FIRST))
        council = await instance.admin.ask(mode="council")
    assert (debate["status"], said(debate, "member_failed")["cause"]) == ("partial", "call_timeout")
    assert debate["debate"]["arbitration"]["model"] not in (ARBITER, SECOND, THIRD)
    assert (council["status"], said(council, "adviser_replaced")["cause"]) == ("partial", "call_timeout")


async def test_a_lone_answer_is_delivered_as_such(api, provider):
    provider.script("text", HttpError(404), when=lambda request: request.model != THIRD)
    run = await api.ask(mode="debate")
    assert (run["status"], run["answer"], run["control_index"]) == ("partial", "Dune is the answer.", None)
    assert codes(run, "reservation") == ["member_failed", "member_failed", "lone_answer"]
    assert provider.seen("arbiter") == []


async def test_with_no_answer_the_run_fails_and_a_resume_asks_everyone_again(api, provider):
    provider.script("text", HttpError(402))
    run = await api.ask(mode="debate")
    assert (run["status"], run["answer"], run["failure"]["code"]) == ("failed", None, "nobody_answered")

    provider.script("text", marked_answer)
    ok(await api.post(f"/runs/{run['id']}/resume"))
    run = await api.finished(run["id"])
    assert (run["status"], len(run["debate"]["proposals"])) == ("completed", 3)


@pytest.mark.parametrize(
    "fault",
    ["Both are right.", Empty(), {"answer": " "}, HttpError(404)],
    ids=["prose", "null", "blank", "error"],
)
async def test_a_failed_arbiter_gives_way_to_its_fallback(api, provider, fault):
    provider.script("arbiter", fault, when=by(ARBITER))
    run = await api.ask(mode="debate")
    assert (run["answer"], "fallback_succeeded" in codes(run)) == (PLAIN_ANSWER, True)
    assert run["debate"]["arbitration"]["model"] not in (ARBITER, *PANEL)


async def test_with_no_arbiter_there_is_no_verdict_and_a_resume_pays_for_it_alone(api, provider):
    provider.script("arbiter", "Both are right.")
    failed = await api.ask(mode="debate")
    assert (failed["status"], failed["answer"], failed["control_index"]) == ("failed", None, None)
    assert (len(failed["debate"]["proposals"]), len(failed["debate"]["critiques"])) == (3, 3)

    provider.reset()
    ok(await api.post(f"/runs/{failed['id']}/resume"))
    run = await api.finished(failed["id"])
    assert (run["status"], run["debate"]["proposals"]) == ("completed", failed["debate"]["proposals"])
    assert [request.role for request in provider.requests] == ["arbiter"]


@pytest.mark.parametrize(
    ("labels", "code", "status"),
    [
        (lambda shown: [*shown, "Z"], "unknown_label", "partial"),
        (lambda shown: [*shown, *set("ABC") - set(shown)], "unknown_label", "partial"),
        (lambda shown: [*shown, shown[0]], "label_rated_twice", "partial"),
        (lambda shown: [f"Réponse {shown[0]}", f"回答{shown[1]}"], "label_reworded", "completed"),
    ],
    ids=["unknown", "its own", "twice", "other languages"],
)
async def test_each_label_shown_counts_once_and_no_other_counts(api, provider, labels, code, status):
    provider.script("critic", lambda asked: listing(*labels(sorted(answers_in(asked)))), when=by(FIRST))
    run = await api.ask(mode="debate")
    assert (code in codes(run), run["status"]) == (True, status)
    assert ratings_by(run, FIRST) == [5, 6]


@pytest.mark.parametrize(
    ("fault", "code"), [(HttpError(404), "critique_failed"), (listing("la première"), "label_not_rated")]
)
async def test_one_valid_critique_gives_no_index(api, provider, fault, code):
    provider.script("critic", fault, when=lambda request: request.model != THIRD)
    run = await api.ask(mode="debate")
    assert (run["status"], run["answer"], run["control_index"]) == ("partial", PLAIN_ANSWER, None)
    assert codes(run).count(code) == 2


async def test_a_spent_budget_delivers_every_answer_and_calls_none_the_conclusion(api, provider):
    run = await api.ask(mode="debate", max_cost_usd="0.003")
    assert (run["status"], run["control_index"], run["cost_usd"]) == ("partial", None, "0.003")
    assert codes(run, "reservation") == ["budget_reached", "no_conclusion"]
    assert run["answer"].startswith("**No conclusion")
    assert all(MARKS[model] in run["answer"] for model in PANEL)
