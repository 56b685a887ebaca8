import pytest

from conclave_roles.verified.shrinkage import loses_too_much
from conclave_shared.runs.review import Audit, CriterionCheck, Problem, Scores

PARAGRAPH = "Air scatters short waves far more than long ones. " * 6
DRAFT = "\n\n".join(["The sky is green.", *[PARAGRAPH] * 4])
SHORT = "The sky is blue."
SCORES = dict.fromkeys(Scores.model_fields, 8)


def problem(description="It is blue.", severity="major", quote="green"):
    return {"problems": (Problem(id="P1", severity=severity, description=description, quote=quote),)}


def audit(**changes):
    usual = {"model": "m", "scores": Scores(**SCORES), "nature": "factual", "verdict": "revise"}
    return Audit(**usual | problem() | changes)


@pytest.mark.parametrize("severity", ["minor", "major", "critical"])
def test_a_local_fault_does_not_excuse_dropping_the_rest(severity):
    assert loses_too_much(DRAFT, SHORT, audit(**problem(severity=severity)))


def test_a_tighter_text_and_a_short_draft_pass():
    assert not loses_too_much(DRAFT, PARAGRAPH * 2, audit())
    assert not loses_too_much(PARAGRAPH, SHORT, audit())


@pytest.mark.parametrize(
    "finding",
    [
        {"verdict": "reject"},
        {"criteria": (CriterionCheck(criterion="Fit in a tweet", met=False),)},
        {"scores": Scores(**SCORES | {"accuracy": 3})},
        problem("It answers another question.", "critical", quote=""),
        problem("Far too long for a yes or a no.", "minor", quote=""),
        problem("Réponse trop longue.", "minor", quote=""),
        problem(quote="short waves"),
    ],
)
def test_the_review_can_call_for_a_much_shorter_text(finding):
    assert not loses_too_much(DRAFT, SHORT, audit(**finding))
