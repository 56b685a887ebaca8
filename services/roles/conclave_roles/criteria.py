"""Pairs a judge's findings with the user's criteria."""

from collections.abc import Sequence

from pydantic import BaseModel, Field

from conclave_roles.pairing import pair
from conclave_shared.runs.review import CriterionCheck

NOT_JUDGED = "—"
"""The gap of a criterion that the judge skipped."""


class CriterionFinding(BaseModel):
    criterion: str = Field(description="The criterion's id, such as C1.")
    gap: str = Field(description="What exactly is lacking; empty if it is met.")
    met: bool


def check_criteria(
    criteria: Sequence[str], findings: Sequence[CriterionFinding]
) -> tuple[CriterionCheck, ...]:
    """One check for each criterion. What nobody judged is not known to hold, so it is missed."""
    paired = pair("C", criteria, [(finding.criterion, "") for finding in findings])
    found = {wanted: findings[given] for wanted, (given, _) in paired.items()}
    return tuple(
        CriterionCheck(criterion=criterion, met=found[n].met, gap="" if found[n].met else found[n].gap)
        if n in found
        else CriterionCheck(criterion=criterion, met=False, gap=NOT_JUDGED)
        for n, criterion in enumerate(criteria)
    )
