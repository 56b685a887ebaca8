import pytest

from conclave_consolidator.index import control_index, level_of
from conclave_shared.runs.debate import Arbitration, Critique, Debate, Disagreement, MissingDatum, Rating
from conclave_shared.runs.deliberation import Deliberation
from conclave_shared.runs.review import CriterionCheck, Problem, Resolution, Round
from conclave_shared.runs.routing import Classification
from tests.support.cases import SOURCE, audit, case_file

MISSED = (CriterionCheck(criterion="Give a figure", met=False),)


def index_of(*rounds, case=None):
    return control_index(case or case_file(), Deliberation(text="x", rounds=rounds))


def classified(nature, verifiable=True):
    rest = {"document_volume": "none", "arbitration": False, "controversy": False}
    return Classification(
        complexity=3, stakes="low", volatility="stable", nature=nature, verifiable=verifiable, **rest
    )


def debate_index(*critiques, **arbitration):
    debate = Debate(
        proposals=(),
        critiques=[
            Critique(critic="?", model="m", ratings=[Rating(label=k, score=v) for k, v in scores.items()])
            for scores in critiques
        ],
        arbitration=Arbitration(model="m", nature="analytical", confidence=3, **arbitration),
    )
    return control_index(case_file(), Deliberation(text="x", debate=debate))


@pytest.mark.parametrize(
    ("axis", "base"),
    [
        ("accuracy", 78),
        ("reasoning", 78),
        ("framing", 78),
        ("completeness", 89),
        ("sourcing", 89),
        ("actionability", 89),
    ],
)
def test_three_axes_weigh_double(axis, base):
    assert index_of(Round(audit=audit(scores={axis: 0}))).score == base


@pytest.mark.parametrize(
    ("severity", "entry", "score"),
    [
        ("critical", None, 75),
        ("major", None, 90),
        ("minor", None, 100),
        ("critical", ("fixed", ""), 100),
        ("critical", ("pending", "No data."), 75),
        ("major", ("contested", "The source says so."), 100),
        ("major", ("contested", " … "), 82),
        ("minor", ("contested", ""), 92),
    ],
)
def test_a_problem_costs_according_to_its_journal_entry(severity, entry, score):
    problems = (Problem(id="P1", severity=severity, description="d"),)
    journal = (Resolution(problem_id="P1", outcome=entry[0], explanation=entry[1]),) if entry else ()
    assert index_of(Round(audit=audit(problems=problems), journal=journal)).score == score


def test_a_rejection_costs_15_and_the_floor_is_zero():
    assert index_of(Round(audit=audit(verdict="reject"))).score == 85
    assert index_of(Round(audit=audit(1, verdict="reject"))).score == 0


def test_only_the_latest_audit_counts():
    assert index_of(Round(audit=audit(2, criteria=MISSED), journal=()), Round(audit=audit(9))).score == 90


def test_nothing_reviewed_has_no_index():
    assert index_of() is None


@pytest.mark.parametrize(
    ("case", "judged", "caps"),
    [
        (case_file(), {"criteria": MISSED}, [70]),
        (case_file("reussi", [SOURCE], volatility="high"), {}, []),
        (case_file("secondaire", [SOURCE]), {"nature": "creative"}, [55]),
        (case_file("echoue", volatility="high"), {}, [50, 55]),
        (case_file("desactive", volatility="high"), {"nature": "analytical"}, [50]),
        (case_file("desactive", volatility="high"), {"nature": "procedural"}, []),
        (case_file(classification=classified("factual", verifiable=False)), {"nature": "creative"}, [50]),
        (case_file(classification=classified("creative", verifiable=False)), {}, []),
        (case_file("partiel", [SOURCE]), {"nature": "prospective", "criteria": MISSED}, [45, 55, 70]),
    ],
)
def test_the_lowest_cap_wins_and_all_are_kept(case, judged, caps):
    index = index_of(Round(audit=audit(**judged)), case=case)
    assert ([cap.value for cap in index.caps], index.score) == (caps, min([100, *caps]))


def test_levels_change_at_their_thresholds():
    levels = [level_of(score) for score in (0, 49, 50, 55, 56, 75, 76, 100)]
    assert levels == ["low", "low", "limited", "limited", "intermediate", "intermediate", "high", "high"]


def test_a_debate_scores_its_two_best_proposals_rounding_half_up():
    assert debate_index({"B": 8, "C": 2}, {"A": 8, "C": 3}, {"A": 9, "B": 8}).score == 83


@pytest.mark.parametrize("critiques", [[{"A": 9, "B": 9}], [{"A": 9}, {"A": 9}], [{"A": 9, "B": 9}, {}]])
def test_a_debate_needs_two_critiques_and_two_rated_proposals(critiques):
    assert debate_index(*critiques) is None


@pytest.mark.parametrize(
    ("left_open", "score"),
    [
        ({"disagreements": [Disagreement(topic="t", central=False, positions=())]}, 100),
        ({"disagreements": [Disagreement(topic="t", central=True, positions=())]}, 69),
        ({"missing_data": [MissingDatum(description="d", could_reverse=True)]}, 49),
        ({"unverified_current_fact": True}, 49),
        ({"insufficient_file": True}, 29),
    ],
)
def test_what_a_debate_leaves_open_caps_it(left_open, score):
    assert debate_index({"A": 10}, {"B": 10}, **left_open).score == score
