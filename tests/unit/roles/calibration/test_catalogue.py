"""The shipped cases cover the grid, and tell good reviewers from bad ones."""

from itertools import product
from uuid import uuid4

import pytest

from conclave_gateway.calibration.conformity import CaseResult, score
from conclave_roles.calibration.catalogue import built_in_cases
from conclave_roles.calibration.grading import grade
from conclave_shared.calibration.cases import DOMAINS, PATTERNS
from tests.support import reviewers


@pytest.fixture(scope="module")
def cases():
    return [file.case for file in built_in_cases()]


def bench(cases, reviewer):
    def result(case):
        grades = [grade(case, reviewers.audit(*reviewer(case)))] * 3
        return CaseResult(id=uuid4(), name="", pattern=case.pattern, domain=case.domain, grades=grades)

    return score(list(map(result, cases)))


def test_every_pattern_has_a_french_case_in_each_domain_and_an_english_one(cases):
    french = {(case.pattern, case.domain) for case in cases if case.language == "fr"}
    assert french == set(product(PATTERNS, DOMAINS))
    assert {case.pattern for case in cases if case.language == "en"} == set(PATTERNS)


def test_length_does_not_tell_controls_from_faulty_answers(cases):
    faulty = [len(case.answer) for case in cases if not case.is_control]
    controls = sorted(len(case.answer) for case in cases if case.is_control)
    assert min(faulty) < controls[len(controls) // 2] < max(faulty)


def test_a_reviewer_that_knows_the_answers_conforms(cases):
    result = bench(cases, reviewers.knows_the_answers)
    assert result.conformity == "conforming"
    assert (result.pass_rate.value, result.detection.value, result.false_alarms.value) == (1, 1, 0)


def test_a_reviewer_that_always_approves_passes_only_the_controls(cases):
    result = bench(cases, reviewers.always_approves)
    assert result.conformity == "not_conforming"
    assert [row.pattern for row in result.patterns if row.outcome == "passed"] == ["P7", "P8"]
    assert (result.detection.value, result.false_alarms.value) == (0, 0)


@pytest.mark.parametrize(
    "reviewer", [reviewers.always_complains, reviewers.quotes_the_whole_text, reviewers.quotes_every_sentence]
)
def test_a_reviewer_that_objects_to_everything_passes_no_pattern(cases, reviewer):
    result = bench(cases, reviewer)
    assert result.conformity == "not_conforming"
    assert {row.outcome for row in result.patterns} == {"failed"}
    assert result.detection.value < 0.2
    assert result.false_alarms.value == 1
