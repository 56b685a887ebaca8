"""Modes `quick` and `verified`, when the provider behaves."""

import pytest

from tests.fakes.provider import PLAIN_ANSWER, Priced
from tests.support.api import codes, ok

PROBLEM = {"severity": "major", "quote": "green", "description": "The sky is not green."}
FIXED = {"answer": "The sky is blue.", "journal": [{"problem": "P1", "outcome": "fixed"}]}
CRITERIA = ["Name the effect", "Give a wavelength", "Mention sunsets", "Be brief"]


def judged(met_count):
    return {
        "criteria": [
            {"criterion": f"C{n + 1}", "met": n < met_count, "gap": f"gap {n + 1}"} for n in range(4)
        ]
    }


async def test_a_faulted_draft_is_revised(api, provider):
    provider.script("text", "The sky is green.")
    provider.script("reviewer", {"problems": [PROBLEM]})
    provider.script("revision", FIXED)

    run = await api.ask()

    assert (run["status"], run["answer"], run["draft"]) == (
        "completed",
        "The sky is blue.",
        "The sky is green.",
    )
    assert (run["control_index"]["score"], run["control_index"]["level"]) == (80, "high")
    assert (run["cost_usd"], run["grounding_status"]) == ("0.003", "non_requis")
    assert run["duration_ms"] > 0
    assert [player["role"] for player in run["players"]] == ["builder", "reviewer", "revision"]
    assert [milestone["state"] for milestone in run["milestones"]] == ["done"] * 3
    assert set(codes(run)) == {"automatic_model"}
    assert "The sky is not green." in provider.seen("revision")[0].user


async def test_a_revision_that_drops_most_of_a_sound_draft_is_set_aside(api, provider):
    draft = "The sky is green." + "\n\nAir scatters short waves far more than long ones." * 20
    provider.script("text", draft)
    provider.script("reviewer", {"problems": [PROBLEM]})
    provider.script("revision", FIXED)

    run = await api.ask()

    assert (run["status"], run["answer"], run["control_index"]["score"]) == ("partial", draft, 70)
    assert "revision_set_aside" in codes(run)


async def test_quick_makes_one_call_and_has_no_index(api, provider):
    run = await api.ask(mode="quick")
    assert (run["status"], run["answer"], run["control_index"]) == ("completed", PLAIN_ANSWER, None)
    assert [request.role for request in provider.requests] == ["text"]


async def test_a_clean_audit_skips_the_revision(api, provider):
    run = await api.ask()
    assert [request.role for request in provider.requests] == ["text", "reviewer"]
    assert run["milestones"][-1] == {"name": "correction", "state": "skipped"}


async def test_the_reviewer_is_another_vendor_and_is_not_told_the_author(api, provider):
    await api.ask()
    builder, reviewer = provider.requests
    vendor = builder.model.partition("/")[0]
    assert vendor not in reviewer.model
    assert vendor not in reviewer.prompt.lower()


async def test_the_revision_falls_back_first_on_the_builder(own_instance, provider):
    await own_instance.database.execute(
        "INSERT INTO role_assignments VALUES ('builder', 'zeta/six', '{}', 1.5)"
    )
    provider.script("reviewer", {"problems": [PROBLEM]})
    await own_instance.admin.ask()
    assert provider.seen("text")[0].body["temperature"] == 1.5
    assert provider.seen("revision")[0].body["models"][0] == "zeta/six"


@pytest.mark.parametrize(
    ("met_by_review", "revisions", "score"),
    [([4], 0, 80), ([1, 4], 1, 80), ([1, 1, 4], 2, 80), ([1, 1, 1], 2, 70), ([0, 1, 2, 3], 3, 70)],
    ids=["met at once", "met after revision", "met in an extra round", "no gain", "two extra rounds at most"],
)
async def test_the_criteria_loop(api, provider, met_by_review, revisions, score):
    provider.script("reviewer", *map(judged, met_by_review))
    run = await api.ask(criteria=CRITERIA)
    assert (len(provider.seen("reviewer")), len(provider.seen("revision"))) == (len(met_by_review), revisions)
    assert run["control_index"]["score"] == score
    assert all("gap 4" in request.user for request in provider.seen("revision"))


async def test_plainness_reaches_only_the_roles_that_write(api, provider):
    provider.script("reviewer", {"problems": [PROBLEM]})
    await api.ask(plainness="general")
    assert ["no background" in request.system for request in provider.requests] == [True, False, True]


async def test_only_the_last_exchange_is_remembered_and_only_by_the_builder(api, provider):
    provider.script("text", "Oldest answer.", "b" * 2_000, "Third answer.")
    conversation = (await api.ask("Oldest question?", mode="quick"))["conversation_id"]
    await api.ask("a" * 900, mode="quick", conversation_id=conversation)
    await api.ask("And then?", conversation_id=conversation)

    builder, reviewer = provider.requests[-2:]
    assert f" {'a' * 399}…" in builder.user
    assert f" {'b' * 1_199}…" in builder.user
    assert "Oldest" not in builder.prompt
    assert "aaaa" not in reviewer.prompt
    assert len((await api.json(f"/conversations/{conversation}"))["runs"]) == 3


async def test_costs_add_up_exactly_and_an_unknown_is_never_zero(api, provider):
    provider.script("text", Priced("A.", 0.1), Priced("B.", None))
    provider.script("reviewer", Priced({}, 0.2))
    known, half, unknown = await api.ask(), await api.ask(), await api.ask(mode="quick")
    costs = [(run["cost_usd"], run["unknown_cost_calls"]) for run in (known, half, unknown)]
    assert costs == [("0.3", 0), ("0.2", 1), (None, 1)]


async def test_a_spent_budget_delivers_what_exists(api, provider):
    run = await api.ask(max_cost_usd="0.001")
    assert (run["status"], run["answer"], run["control_index"]) == ("partial", PLAIN_ANSWER, None)
    assert "budget_reached" in codes(run)
    assert len(provider.requests) == 1


async def test_the_cockpit_shows_each_call_and_no_secret(api, provider):
    run = await api.ask()
    draft, _ = calls = await api.calls(run["id"])
    assert [call["status"] for call in calls] == ["ok", "ok"]
    assert (draft["reply"], draft["cost_usd"]) == (PLAIN_ANSWER, "0.001")
    assert draft["request"]["messages"][0]["content"] == provider.requests[0].system
    assert draft["input_tokens"] > 0
    assert provider.key not in str(calls)


async def test_without_grounding_references_go_and_links_stay(api, provider):
    provider.script("text", "I have verified the sources. It scatters [S1]. See https://example.org/sky.")
    run = await api.ask(mode="quick")
    assert (run["status"], run["answer"]) == ("partial", "It scatters. See https://example.org/sky.")


async def test_citations_are_checked_on_their_own_with_no_model(api, provider):
    source = {
        "url": "https://example.org/a",
        "published": "2026-01-05T10:00:00Z",
        "text": "It costs 1 500 euros.",
    }
    body = {"text": "It costs €1500 [S1, S2]. It weighs 7 kg [S1].", "sources": [source]}
    report = ok(await api.post("/citations/check", json=body))
    assert report["text"] == "It costs €1500 [S1]. It weighs 7 kg [S1]."
    assert [violation["kind"] for violation in report["violations"]] == ["unknown_reference"]
    assert [bool(each["missing"]) for each in report["evidence"]] == [False, True]
    assert provider.requests == []
