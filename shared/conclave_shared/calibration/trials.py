"""A trial is one review of one case. Three of them decide the case."""

from collections.abc import Sequence
from typing import Literal
from uuid import UUID

from conclave_shared.llm.models import ModelSpec
from conclave_shared.runs.review import Audit
from conclave_shared.values import Frozen
from conclave_shared.values.diagnostics import Diagnostic

CAMPAIGN = "campaign"
"""The kind of job."""
TRIALS_PER_CASE = 3
TRIALS_TO_DECIDE = 2

CaseOutcome = Literal["passed", "failed", "incomplete", "not_run"]
Shortfall = Literal["wrong_verdict", "missed_defects", "false_alarm"]


class CampaignPlan(Frozen):
    """A campaign's input. Its prompts are those of the job's frozen setup."""

    model: ModelSpec
    temperature: float | None
    case_ids: tuple[UUID, ...]


class DefectFinding(Frozen):
    """Which reported problem found a planted defect, and how."""

    problem_id: str
    by: Literal["quote", "keywords"]


class Grade(Frozen):
    findings: tuple[DefectFinding | None, ...]
    """One for each planted defect, in the case's order; None where it was missed."""
    shortfalls: tuple[Shortfall, ...]
    quotes_ignored: bool = False
    """The review quoted so much of the answer that its quotes located nothing."""

    @property
    def passed(self) -> bool:
        return not self.shortfalls


class Trial(Frozen):
    """Has an audit and its grade, or else a technical failure."""

    number: int
    audit: Audit | None = None
    grade: Grade | None = None
    failure: Diagnostic | None = None


def case_outcome(grades: Sequence[Grade | None]) -> CaseOutcome:
    """None stands for a trial that failed technically, which counts neither for nor against."""
    passes = [grade.passed for grade in grades if grade]
    if passes.count(True) >= TRIALS_TO_DECIDE:
        return "passed"
    if passes.count(False) >= TRIALS_TO_DECIDE:
        return "failed"
    return "incomplete" if grades else "not_run"
