from uuid import NAMESPACE_OID, uuid5

import pytest

from conclave_gateway.calibration.conformity import CaseResult, change, score
from conclave_gateway.calibration.rates import rate
from conclave_shared.calibration.cases import DOMAINS, PATTERNS
from conclave_shared.calibration.trials import Grade, case_outcome

GRADES = {
    "+": Grade(findings=(), shortfalls=()),
    "-": Grade(findings=(), shortfalls=("wrong_verdict",)),
    "!": None,
}


def case(pattern, domain, trials, name=""):
    case_id = uuid5(NAMESPACE_OID, f"{pattern}{domain}{name}")
    grades = [GRADES[mark] for mark in trials]
    return CaseResult(id=case_id, name=name, pattern=pattern, domain=domain, grades=grades)


def campaign(**rows):
    """Every case passes, except in the rows given as one string of trials for each domain."""
    return [
        case(pattern, domain, trials)
        for pattern in PATTERNS
        for domain, trials in zip(DOMAINS, rows.get(pattern, ["+++"] * 4), strict=False)
    ]


@pytest.mark.parametrize(
    ("trials", "outcome"),
    [
        ("+-+", "passed"),
        ("++!", "passed"),
        ("-+-", "failed"),
        ("+-!", "incomplete"),
        ("!!!", "incomplete"),
        ("", "not_run"),
    ],
)
def test_two_trials_in_three_decide_a_case(trials, outcome):
    assert case_outcome([GRADES[mark] for mark in trials]) == outcome


def test_three_domains_in_four_conform():
    assert score(campaign(P3=["+++", "---", "+++", "+++"])).conformity == "conforming"
    assert score(campaign(P3=["+++", "---", "---", "+++"])).conformity == "not_conforming"


def test_a_pattern_passed_in_one_domain_is_a_local_skill():
    result = score(campaign(P3=["+++", "---", "---", "---"], P4=["+++", "+++", "---", "---"]))
    assert [row.pattern for row in result.patterns if row.local_skill] == ["P3"]


@pytest.mark.parametrize("row", [["+++"], ["+++", "---", "---", ""], ["+++", "---", "---", "!!!"]])
def test_a_skill_is_not_called_local_while_another_domain_is_undecided(row):
    assert not any(result.local_skill for result in score(campaign(P3=row)).patterns)


@pytest.mark.parametrize("never_run", [[], [""] * 4])
def test_missing_coverage_leaves_a_campaign_incomplete_even_beside_a_failed_pattern(never_run):
    result = score(campaign(P1=["---"] * 4, P9=never_run))
    assert (result.conformity, result.missing_coverage) == ("incomplete", ("P9",))


def test_technical_failures_never_make_a_campaign_fail():
    result = score(campaign(P2=["+++", "!!!", "!!!", "---"]))
    assert (result.conformity, result.patterns[1].outcome) == ("incomplete", "incomplete")
    assert result.pass_rate.count == 46


def test_a_cell_passes_only_when_all_its_cases_do():
    result = score([*campaign(), case("P1", "law", "---", "own"), case("P1", "science", "", "own")])
    assert list(result.patterns[0].domains.values()) == ["passed", "incomplete", "failed", "passed"]


def test_nothing_measured_gives_no_rate():
    result = score([case("P1", "law", "!!!")])
    assert (result.pass_rate, result.detection, result.false_alarms) == (None, None, None)


@pytest.mark.parametrize(("failures", "regression"), [(2, False), (3, True)])
def test_only_a_drop_of_over_ten_points_is_a_regression(failures, regression):
    before = [case("P1", "law", "+++", str(n)) for n in range(20)]
    after = [case("P1", "law", "---" if n < failures else "+++", str(n)) for n in range(20)]
    assert change(before, after).regression is regression


def test_campaigns_are_compared_on_the_cases_that_both_decided():
    before = [case("P1", "law", "+++"), case("P2", "law", "+++")]
    after = [case("P1", "law", "+++"), case("P2", "law", "!!!"), case("P3", "law", "---")]
    common = change(before, after)
    assert (common.cases, common.before, common.after, common.flipped) == (1, 1, 1, ())
    assert change(before, after[1:]) is None


@pytest.mark.parametrize(
    ("hits", "count", "low", "high"), [(0, 10, 0, 0.2775), (8, 10, 0.4902, 0.9433), (55, 55, 0.9347, 1)]
)
def test_intervals_are_wilson_s(hits, count, low, high):
    measured = rate([[n < hits] for n in range(count)])
    assert (measured.low, measured.high) == (low, high)


def test_repeating_a_case_does_not_narrow_the_interval():
    assert rate([[True] * 3, [False] * 3]) == rate([[True], [False]])
