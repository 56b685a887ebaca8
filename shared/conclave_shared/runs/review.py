"""A blind review and the revision that answers it."""

from typing import Literal

from conclave_shared.runs.routing import Nature
from conclave_shared.values import Frozen

Severity = Literal["minor", "major", "critical"]
Verdict = Literal["approve", "revise", "reject"]
Support = Literal["supported", "partial", "contradicted", "absent"]
Outcome = Literal["fixed", "contested", "pending"]


class Scores(Frozen):
    """The six axes that every review scores, each from 0 to 10."""

    accuracy: int
    reasoning: int
    completeness: int
    sourcing: int
    framing: int
    actionability: int


class AxisScore(Frozen):
    axis: str
    score: int


class Problem(Frozen):
    id: str
    severity: Severity
    description: str
    quote: str = ""
    """Verbatim from the reviewed text; empty for an omission."""


class ClaimCheck(Frozen):
    quote: str
    reference: str
    """`S2` or `D1 p. 12`."""
    support: Support
    comment: str = ""


class CriterionCheck(Frozen):
    criterion: str
    met: bool
    gap: str = ""


class Audit(Frozen):
    model: str
    scores: Scores
    pack_scores: tuple[AxisScore, ...] = ()
    problems: tuple[Problem, ...] = ()
    claims: tuple[ClaimCheck, ...] = ()
    criteria: tuple[CriterionCheck, ...] = ()
    nature: Nature
    verdict: Verdict
    missing_information: tuple[str, ...] = ()
    declined: bool = False
    """The text gives no answer to the question."""
    queries: tuple[str, ...] = ()
    """Searches for the points that matter and have no source."""

    @property
    def missed_criteria(self) -> tuple[CriterionCheck, ...]:
        return tuple(check for check in self.criteria if not check.met)

    @property
    def is_clean(self) -> bool:
        return not self.problems and not self.missed_criteria


class Resolution(Frozen):
    """A journal entry, matched by code to the problem that it answers."""

    problem_id: str
    outcome: Outcome
    explanation: str = ""
    matched_by: Literal["id", "wording", "rank"] = "id"


class Round(Frozen):
    audit: Audit
    journal: tuple[Resolution, ...] | None = None
    """None when no revision followed this audit."""
