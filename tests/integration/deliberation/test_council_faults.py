"""No fault of a council ends as a plain success, and none loses advice that was paid for."""

import pytest

from tests.fakes.provider import Empty, HttpError
from tests.support.api import QUESTION, codes, ok
from tests.support.panels import VERDICT, adviser_of, answers_in, by, script_council


@pytest.fixture(autouse=True)
def scripted(provider):
    script_council(provider)


def is_outsider(request):
    return adviser_of(request) == "outsider"


@pytest.mark.parametrize("fault", [HttpError(404), Empty(), " "], ids=["error", "null", "blank"])
async def test_another_model_takes_the_seat_of_one_that_fails(api, provider, fault):
    provider.script("text", fault, when=by("beta/two"))
    run = await api.ask(mode="council")
    assert (run["status"], codes(run, "reservation")) == ("partial", ["adviser_replaced"])
    assert [each["text"] for each in run["council"]["advice"]] == [f"Advice number {n}." for n in range(1, 6)]


async def test_a_seat_that_stays_empty_has_no_letter_and_no_position(api, provider):
    provider.script("text", HttpError(404), when=is_outsider)
    run = await api.ask(mode="council")
    assert (run["status"], codes(run, "reservation")[-1]) == ("partial", "adviser_failed")
    assert sorted(answers_in(provider.seen("chair")[0])) == list("ABCD")
    assert "outsider" not in str(run["council"]["verdict"]["issues"])


async def test_lone_advice_is_not_passed_off_as_a_verdict(api, provider):
    provider.script("text", HttpError(404), when=lambda request: not is_outsider(request))
    run = await api.ask(mode="council")
    assert (run["status"], run["council"]["verdict"]) == ("partial", None)
    assert run["answer"].startswith("**No conclusion")
    assert run["answer"].endswith("## Outsider\n\nAdvice number 4.")


async def test_with_no_advice_the_run_fails_and_a_resume_keeps_the_framing(api, provider):
    provider.script("text", HttpError(402))
    run = await api.ask(mode="council")
    assert (run["status"], run["answer"], run["failure"]["code"]) == ("failed", None, "nobody_answered")

    script_council(provider)
    ok(await api.post(f"/runs/{run['id']}/resume"))
    assert ((await api.finished(run["id"]))["status"], len(provider.seen("framer"))) == ("completed", 1)


async def test_without_a_framing_the_advisers_get_the_question_as_asked(api, provider):
    provider.script("framer", "I would raise it.")
    run = await api.ask(mode="council")
    assert (codes(run, "reservation"), run["council"]["framing"]["decision"]) == (
        ["framing_unavailable"],
        QUESTION,
    )
    assert (await api.post("/council/framing", json={"question": QUESTION})).status_code == 502


@pytest.mark.parametrize(
    ("review", "code", "strongest"),
    [
        ({"strongest": "F"}, "unknown_label", [None]),
        ({"strongest": "B and C"}, "unknown_label", [None]),
        ({"strongest": "Réponse C"}, "label_reworded", ["C"]),
        (HttpError(404), "peer_review_failed", []),
    ],
)
async def test_a_faulty_review_is_reported(api, provider, review, code, strongest):
    provider.script("council_reviewer", review, when=by("beta/two"))
    run = await api.ask(mode="council")
    assert (code in codes(run), run["status"]) == (True, "completed" if any(strongest) else "partial")
    assert [
        each["strongest"] for each in run["council"]["reviews"] if each["model"] == "beta/two"
    ] == strongest


async def test_a_failed_chair_gives_way_to_its_fallback(api, provider):
    provider.script("chair", VERDICT | {"recommendation": ""}, when=by("alpha/one"))
    run = await api.ask(mode="council")
    assert ("fallback_succeeded" in codes(run), run["council"]["verdict"]["model"]) == (True, "beta/two")


async def test_with_no_chair_there_is_no_verdict_and_a_resume_pays_for_it_alone(api, provider):
    provider.script("chair", Empty())
    failed = await api.ask(mode="council")
    assert (failed["status"], failed["answer"], failed["council"]["verdict"]) == ("failed", None, None)
    report = (await api.get(f"/runs/{failed['id']}/council/report")).text
    assert ("gave no verdict" in report, "Advice number 5." in report) == (True, True)

    provider.reset()
    script_council(provider)
    ok(await api.post(f"/runs/{failed['id']}/resume"))
    run = await api.finished(failed["id"])
    assert (run["status"], run["council"]["advice"]) == ("completed", failed["council"]["advice"])
    assert [request.role for request in provider.requests] == ["chair"]


async def test_a_spent_budget_delivers_the_advice(api, provider):
    run = await api.ask(mode="council", max_cost_usd="0.006")
    assert (run["status"], run["cost_usd"]) == ("partial", "0.006")
    assert codes(run, "reservation") == ["budget_reached", "no_conclusion"]
    assert all(f"Advice number {n}." in run["answer"] for n in range(1, 6))
