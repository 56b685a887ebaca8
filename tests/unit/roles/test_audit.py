import pytest

from conclave_roles.criteria import CriterionFinding, check_criteria
from conclave_roles.verified.audit import Review, audit_of
from conclave_roles.verified.revision import JournalEntry, match_journal
from conclave_shared.runs.packs import ReviewAxis
from conclave_shared.runs.review import Problem, Scores
from tests.support.cases import SOURCE, case_file

TEXT = "The average bill fell by 4.2% [S1]. Meters aren’t read   often [S1]."
PROBLEMS = [
    Problem(id="P1", severity="major", description="The deadline given for an appeal is wrong"),
    Problem(id="P2", severity="minor", description="The fee is quoted without its currency"),
]


def audited(sources=(SOURCE,), axes=(), **fields):
    empty = {name: [] for name in ("problems", "claims", "criteria", "missing_information", "extra_axes")}
    rest = {"scores": dict.fromkeys(Scores.model_fields, 8), "nature": "factual", "verdict": "approve"}
    return audit_of(Review(**empty | rest | fields), "m", TEXT, case_file(sources=sources), axes)


def problem(severity, quote=""):
    return {"severity": severity, "quote": quote, "description": "d"}


def claim(support, quote="bill fell by 4.2%"):
    return {"quote": quote, "reference": "S1", "comment": "It rose.", "support": support}


def matched(*entries):
    journal = [JournalEntry(problem=label, explanation=words, outcome="fixed") for label, words in entries]
    return [
        (entry.problem_id, entry.explanation, entry.matched_by) for entry in match_journal(PROBLEMS, journal)
    ]


def test_a_half_point_is_rounded_up_rather_than_refused():
    assert audited(scores=dict.fromkeys(Scores.model_fields, 6.5)).scores.accuracy == 7


@pytest.mark.parametrize(
    ("proposed", "severity", "verdict"),
    [("approve", "major", "revise"), ("revise", "minor", "approve"), ("reject", "minor", "reject")],
)
def test_the_verdict_is_squared_with_the_problems(proposed, severity, verdict):
    assert audited(verdict=proposed, problems=[problem(severity)]).verdict == verdict


@pytest.mark.parametrize(
    ("support", "severities"),
    [("supported", []), ("partial", ["major"]), ("contradicted", ["critical"]), ("absent", ["critical"])],
)
def test_a_claim_that_is_not_supported_becomes_a_problem(support, severities):
    assert [each.severity for each in audited(claims=[claim(support)]).problems] == severities


def test_a_claim_also_reported_as_a_problem_counts_once_at_the_higher_severity():
    audit = audited(
        problems=[problem("minor", "The average bill fell by 4.2%")], claims=[claim("contradicted")]
    )
    assert [each.severity for each in audit.problems] == ["critical"]


def test_claims_are_ignored_when_there_was_nothing_to_cite():
    assert audited(sources=(), claims=[claim("absent")]).is_clean


def test_quotes_are_the_texts_own_words_or_nothing():
    audit = audited(
        problems=[problem("minor", "Meters aren't read   often"), problem("minor", "Pipes burst daily")]
    )
    assert [each.quote for each in audit.problems] == ["Meters aren’t read   often", ""]


def test_pack_axes_are_named_by_the_pack_not_the_model():
    axes = [ReviewAxis(name="Legality"), ReviewAxis(name="Tone")]
    audit = audited(axes=axes, extra_axes=[{"axis": "A2", "score": 3}, {"axis": "A9", "score": 1}])
    assert [(each.axis, each.score) for each in audit.pack_scores] == [("Tone", 3)]


def test_a_criterion_nobody_judged_is_missed():
    checks = check_criteria(["Be brief", "Give a date"], [CriterionFinding(criterion="c2", gap="", met=True)])
    assert [check.met for check in checks] == [False, True]


def test_journal_entries_match_by_id_in_any_order():
    assert matched(("[p2]", "b"), ("1.", "a")) == [("P1", "a", "id"), ("P2", "b", "id")]


def test_journal_entries_match_by_wording_before_rank():
    entries = matched(("fee quoted without its currency", "b"), ("other", "a"))
    assert entries == [("P1", "a", "rank"), ("P2", "b", "wording")]


def test_a_repeated_or_unknown_id_resolves_no_other_problem():
    assert matched(("P1", "a"), ("P1", "again"), ("P7", "c")) == [("P1", "a", "id")]
