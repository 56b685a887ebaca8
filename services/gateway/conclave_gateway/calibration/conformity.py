"""From a campaign's grades to its grid, its conformity and its rates."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal
from uuid import UUID

from pydantic import computed_field

from conclave_gateway.calibration.rates import Rate, rate
from conclave_shared.calibration.cases import DOMAINS, EXPECTED_VERDICTS, PATTERNS, Domain, Pattern
from conclave_shared.calibration.trials import CaseOutcome, Grade, case_outcome
from conclave_shared.values import Frozen

DOMAINS_TO_PASS = 3
MAX_DROP_POINTS = 10

Conformity = Literal["conforming", "not_conforming", "incomplete"]


class CaseResult(Frozen):
    id: UUID
    name: str
    pattern: Pattern
    domain: Domain
    grades: tuple[Grade | None, ...]
    """One for each trial made; None for a technical failure."""

    @computed_field  # type: ignore[prop-decorator]
    @cached_property
    def outcome(self) -> CaseOutcome:
        return case_outcome(self.grades)

    @property
    def is_decided(self) -> bool:
        return self.outcome in ("passed", "failed")


class PatternResult(Frozen):
    pattern: Pattern
    outcome: CaseOutcome
    domains: dict[Domain, CaseOutcome]
    local_skill: bool


class CampaignScore(Frozen):
    conformity: Conformity
    patterns: tuple[PatternResult, ...]
    missing_coverage: tuple[Pattern, ...]
    pass_rate: Rate | None
    detection: Rate | None
    false_alarms: Rate | None


class FlippedCase(Frozen):
    id: UUID
    name: str
    before: CaseOutcome
    after: CaseOutcome


class CampaignChange(Frozen):
    """Two campaigns' pass rates, from 0 to 1, on the cases that both decided."""

    cases: int
    before: float
    after: float
    regression: bool
    flipped: tuple[FlippedCase, ...]


def score(cases: Sequence[CaseResult]) -> CampaignScore:
    patterns = tuple(_pattern_result(pattern, cases) for pattern in PATTERNS)
    controls = [case for case in cases if EXPECTED_VERDICTS[case.pattern] == "approve"]
    return CampaignScore(
        conformity=_conformity(patterns, cases),
        patterns=patterns,
        missing_coverage=tuple(result.pattern for result in patterns if result.outcome == "not_run"),
        pass_rate=rate([[case.outcome == "passed"] for case in cases if case.is_decided]),
        detection=rate([sightings for case in cases for sightings in _sightings(case)]),
        false_alarms=rate([_alarms(case) for case in controls]),
    )


def change(before: Sequence[CaseResult], after: Sequence[CaseResult]) -> CampaignChange | None:
    """None when the two campaigns decided no case in common."""
    earlier = {case.id: case.outcome for case in before if case.is_decided}
    common = [case for case in after if case.is_decided and case.id in earlier]
    if not common:
        return None
    passed_before = sum(earlier[case.id] == "passed" for case in common)
    passed_after = sum(case.outcome == "passed" for case in common)
    return CampaignChange(
        cases=len(common),
        before=passed_before / len(common),
        after=passed_after / len(common),
        regression=100 * (passed_before - passed_after) > MAX_DROP_POINTS * len(common),
        flipped=tuple(
            FlippedCase(id=case.id, name=case.name, before=earlier[case.id], after=case.outcome)
            for case in common
            if earlier[case.id] != case.outcome
        ),
    )


def _conformity(patterns: Sequence[PatternResult], cases: Sequence[CaseResult]) -> Conformity:
    outcomes = {result.outcome for result in patterns}
    if outcomes == {"passed"}:
        return "conforming"
    finished = outcomes <= {"passed", "failed"} and all(case.is_decided for case in cases)
    return "not_conforming" if finished else "incomplete"


def _pattern_result(pattern: Pattern, cases: Sequence[CaseResult]) -> PatternResult:
    domains = {
        domain: _cell({case.outcome for case in cases if (case.pattern, case.domain) == (pattern, domain)})
        for domain in DOMAINS
    }
    cells = list(domains.values())
    only_one = (cells.count("passed"), cells.count("failed")) == (1, len(cells) - 1)
    return PatternResult(pattern=pattern, outcome=_row(cells), domains=domains, local_skill=only_one)


def _cell(outcomes: set[CaseOutcome]) -> CaseOutcome:
    """A pattern passes in a domain when every one of its cases there does."""
    if "failed" in outcomes:
        return "failed"
    if outcomes <= {"not_run"}:
        return "not_run"
    return "passed" if outcomes == {"passed"} else "incomplete"


def _row(cells: Sequence[CaseOutcome]) -> CaseOutcome:
    if cells.count("passed") >= DOMAINS_TO_PASS:
        return "passed"
    if len(cells) - cells.count("failed") < DOMAINS_TO_PASS:
        return "failed"
    return "not_run" if set(cells) == {"not_run"} else "incomplete"


def _sightings(case: CaseResult) -> list[list[bool]]:
    """For each planted defect, whether each trial found it."""
    by_defect = zip(*(grade.findings for grade in case.grades if grade), strict=True)
    return [[finding is not None for finding in findings] for findings in by_defect]


def _alarms(control: CaseResult) -> list[bool]:
    """A sound answer that is not approved is a false alarm, whether or not a problem says why."""
    return [not grade.passed for grade in control.grades if grade]
