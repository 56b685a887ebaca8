"""The relevance gate: a model gives marks, and code admits."""

import re
from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from conclave_scout import refusals
from conclave_scout.legal_pages import still_stands
from conclave_scout.publishers import names_blocked, publisher_of
from conclave_scout.results import Result
from conclave_scout.screening import Policy, title_of
from conclave_shared.runs.grounding import GateScores, KeptSource
from conclave_shared.values import Frozen
from conclave_shared.values.diagnostics import Diagnostic

MIN_TOTAL = 6
MIN_ATTRIBUTABILITY = 2
MIN_SUBSTANCE = 2
STALE_MONTHS = 18

Mark = Annotated[int, Field(json_schema_extra={"minimum": 0, "maximum": 3})]
"""The bounds are announced, and checked in `pair`: one bad mark must not void the whole reply."""


class Assessment(Frozen):
    id: str
    comment: str
    relevance: Mark
    attributability: Mark
    substance: Mark
    tier: Literal["secondary", "primary", "tertiary"]
    original_publisher: str
    figures_missing: bool
    injection: bool

    @property
    def marks(self) -> tuple[int, int, int]:
        return self.relevance, self.attributability, self.substance

    @property
    def scores(self) -> GateScores:
        return GateScores.model_validate(self, from_attributes=True)


class GateReply(Frozen):
    assessments: list[Assessment]


def pair(assessments: Sequence[Assessment], count: int) -> list[Assessment | None]:
    """The assessment of each of `count` results, numbered from 1. Marks off the scale count as none.

    A reply that uses none of the ids is read in order, but only if it has one entry for each result.
    """
    by_number: dict[int, Assessment] = {}
    for assessment in assessments:
        if number := re.fullmatch(r"\W*(?:[a-z]+\W*)?(\d{1,3})\W*", assessment.id.lower()):
            by_number.setdefault(int(number[1]), assessment)
    paired = [by_number.get(number) for number in range(1, count + 1)]
    if not any(paired) and len(assessments) == count:
        paired = list(assessments)
    return [entry if entry and all(0 <= mark <= 3 for mark in entry.marks) else None for entry in paired]


def objection(result: Result, assessment: Assessment, policy: Policy) -> Diagnostic | None:
    """Why the result stays out, or None to admit it."""
    if assessment.injection:
        return refusals.INJECTION()
    if domain := names_blocked(assessment.original_publisher, policy.blocked):
        return refusals.BLOCKED(domain=domain)
    if assessment.tier == "tertiary" and not policy.lists(result.url):
        return refusals.TERTIARY()
    if result.published is None and policy.volatile and not is_primary(result, assessment, policy):
        return refusals.UNDATED()
    if assessment.attributability < MIN_ATTRIBUTABILITY:
        return refusals.UNATTRIBUTED(score=assessment.attributability)
    if assessment.substance < MIN_SUBSTANCE:
        return refusals.INSUBSTANTIAL(score=assessment.substance)
    total = sum(assessment.marks)
    return refusals.LOW_TOTAL(total=total) if total < MIN_TOTAL else None


def is_primary(result: Result, assessment: Assessment, policy: Policy) -> bool:
    return policy.lists(result.url) or assessment.tier == "primary"


def admit(result: Result, assessment: Assessment, policy: Policy) -> KeptSource:
    """The source is given its id once all of the run's sources are known."""
    return KeptSource(
        id="",
        title=title_of(result),
        url=result.url,
        publisher=publisher_of(result.url),
        published=result.published,
        text=result.text,
        primary=is_primary(result, assessment, policy),
        stale=is_stale(result, policy),
        scores=assessment.scores,
    )


def is_stale(result: Result, policy: Policy) -> bool:
    if still_stands(result) and not policy.rules.flags_old_law:
        return False
    return result.published is not None and result.published < policy.months_ago(STALE_MONTHS)
