import json
from datetime import UTC, datetime
from uuid import uuid4

import pytest
from typer.testing import CliRunner

from conclave.errors import ConclaveError
from conclave.main import build_app
from conclave_consolidator.conclude import conclude
from conclave_shared.runs.conclusion import Receipt
from conclave_shared.runs.debate import Arbitration, Debate
from conclave_shared.runs.deliberation import Deliberation
from conclave_shared.runs.review import ClaimCheck, Problem, Resolution, Round
from tests.support.cases import SOURCE, audit, case_file

CASE = case_file("partiel", [SOURCE])
ANSWER = "Bills rose by 4.2% [S1]. See https://stats.example.org/water."


def codes(notes):
    return [note.code for note in notes]


def test_unknown_references_go_and_the_bibliography_comes_from_metadata():
    conclusion, notes = conclude(CASE, Deliberation(text="Bills rose by 4.2% [S1][S4]."))
    assert conclusion.answer == "Bills rose by 4.2% [S1]."
    assert [(entry.id, entry.url) for entry in conclusion.bibliography] == [("S1", SOURCE.url)]
    assert codes(notes) == ["citation_corrected"]


def test_a_figure_that_is_not_in_the_source_is_flagged_and_left():
    conclusion, notes = conclude(CASE, Deliberation(text="Bills rose by 9.9% [S1]."))
    assert conclusion.answer == "Bills rose by 9.9% [S1]."
    assert "9.9" in conclusion.evidence[0].missing[0]
    assert codes(notes) == ["evidence_not_found"]


def test_a_support_verdict_does_not_follow_a_sentence_that_was_corrected():
    claims = (
        ClaimCheck(quote="Bills rose by 9.9%", reference="S1", support="contradicted"),
        ClaimCheck(quote="Meters are read twice a year [S1]", reference="[S1]", support="supported"),
    )
    text = "Bills rose by 4.2% [S1]. Meters are read twice a year [S1]."
    conclusion, _ = conclude(CASE, Deliberation(text=text, rounds=[Round(audit=audit(claims=claims))]))
    assert [claim.support for claim in conclusion.evidence] == [None, "supported"]


def test_a_revision_in_raw_json_gives_way_to_the_draft_with_its_problems():
    fixed = Round(
        audit=audit(problems=[Problem(id="P1", severity="critical", description="d")]),
        journal=[Resolution(problem_id="P1", outcome="fixed")],
    )
    conclusion, notes = conclude(case_file(), Deliberation(text='{"a": 1}', draft="Draft.", rounds=[fixed]))
    assert (conclusion.answer, conclusion.control_index.score) == ("Draft.", 75)
    assert codes(notes) == ["unusable_revision"]


def test_text_beside_the_answer_is_checked_too():
    arbitration = Arbitration(model="m", nature="factual", confidence=1, blind_spots=["Leaks [S7]."])
    conclusion, _ = conclude(
        CASE, Deliberation(text="x", debate=Debate(proposals=(), arbitration=arbitration))
    )
    assert conclusion.arbitration.blind_spots == ("Leaks.",)


@pytest.fixture
def receipt():
    deliberation = Deliberation(text=ANSWER, draft=ANSWER, rounds=[Round(audit=audit(4))])
    made = Receipt(
        run_id=uuid4(),
        created_at=datetime.now(UTC),
        case_file=CASE,
        deliberation=deliberation,
        conclusion=conclude(CASE, deliberation)[0],
    )
    return made.model_dump_json()


def verify(folder, content):
    (folder / "receipt.json").write_bytes(content)
    return CliRunner().invoke(build_app("verify"), ["verify", str(folder / "receipt.json")])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_untouched_receipt_verifies_however_it_was_saved(tmp_path, receipt, encoding):
    result = verify(tmp_path, json.dumps(json.loads(receipt), indent=2, sort_keys=True).encode(encoding))
    assert (result.exit_code, "is consistent" in result.output) == (0, True)


@pytest.mark.parametrize(
    ("original", "altered", "named"),
    [
        ('"score":40', '"score":55', "control_index.score"),
        ('"accuracy":4', '"accuracy":9', "control_index.terms[0].score"),
        ('"value":55', '"value":95', "caps[0].value"),
        (
            '"url":"https://stats.example.org/water"',
            '"url":"https://other.example.org/"',
            "bibliography[0].url",
        ),
        (
            '"answer":"Bills rose by 4.2% [S1]. See https://stats',
            '"answer":"Bills rose by 4.2% [S1]. See https://x',
            "answer",
        ),
        ("twice a year", "once a year", "inputs"),
    ],
)
def test_one_alteration_fails_a_receipt_and_is_named(tmp_path, receipt, original, altered, named):
    result = verify(tmp_path, receipt.replace(original, altered, 1).encode())
    assert (result.exit_code, named in result.output) == (1, True)


@pytest.mark.parametrize(("content", "cause"), [(b"", "not JSON"), (b'{"version": 2}', "version")])
def test_a_file_that_is_no_receipt_is_refused_with_the_cause(tmp_path, content, cause):
    error = verify(tmp_path, content).exception
    assert isinstance(error, ConclaveError)
    assert cause in str(error)
