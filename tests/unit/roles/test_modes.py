"""Modes and their journal, in memory."""

import pytest

from conclave_consolidator.receipt import UnknownChecks, differences
from conclave_roles.service import HANDLERS
from conclave_shared.configuration.setup import ROLES
from conclave_shared.jobs.model import Halted
from conclave_shared.runs.modes import AUTO, MODES
from tests.support.in_memory import Bench, Crash
from tests.support.panels import VERDICT, marked_answer, script_council

FAULT = {"problems": [{"severity": "major", "description": "No cause is given."}]}
REVISED = {"answer": "Air scatters blue light.", "journal": [{"problem": "P1", "outcome": "fixed"}]}


@pytest.fixture
def bench():
    bench = Bench()
    bench.script("reviewer", FAULT)
    bench.script("revision", REVISED)
    return bench


def test_every_declared_mode_has_a_handler_and_every_handler_a_declaration():
    assert set(HANDLERS) == set(MODES) - {AUTO}


def test_milestones_are_started_by_real_roles():
    assert {role for mode in MODES.values() for role in mode.milestones} <= set(ROLES)


async def test_a_faulted_draft_is_revised(bench):
    result = await bench.run()
    assert (result.conclusion.answer, result.conclusion.control_index.score) == (REVISED["answer"], 80)
    assert list(bench.steps) == ["draft", "review/round-1", "revision/round-1"]


async def test_a_debate_is_arbitrated_from_outside_its_panel(bench):
    bench.script("text", marked_answer)
    debate = (await bench.run(mode="debate")).deliberation.debate
    assert len(debate.proposals) == 3
    assert debate.arbitration.model not in {proposal.model for proposal in debate.proposals}


async def test_a_council_ends_on_the_chairs_recommendation(bench):
    script_council(bench)
    assert VERDICT["recommendation"] in (await bench.run(mode="council")).conclusion.answer


async def test_a_resume_repeats_only_the_call_in_flight_even_on_other_models(bench):
    bench.script("revision", Crash, REVISED)
    with pytest.raises(Halted):
        await bench.run()
    bench.setup = bench.setup.model_copy(update={"models": bench.setup.models[1:]})
    result = await bench.run()
    assert [request.role for request in bench.requests] == ["text", "reviewer", "revision", "revision"]
    assert result.codes("reservation") == []


async def test_a_replay_whose_request_has_changed_is_reported(bench):
    await bench.run()
    result = await bench.run(plainness="general")
    drifted = [note.params["step"] for note in result.diagnostics if note.code == "replay_drift"]
    assert (drifted, len(bench.requests)) == (["draft", "revision/round-1"], 3)


async def test_a_receipt_from_later_checks_is_refused_rather_than_called_false(bench):
    receipt = (await bench.run()).receipt
    assert differences(receipt) == []
    later = receipt.conclusion.model_copy(update={"checks_version": 99})
    with pytest.raises(UnknownChecks, match="version 99"):
        differences(receipt.model_copy(update={"conclusion": later}))
