import pytest

from conclave_roles.calibration.catalogue import built_in_cases
from conclave_roles.calibration.grading import grade
from conclave_shared.calibration.cases import Defect
from tests.support.reviewers import audit, problem

SILENCE = "Passé ce délai, son silence vaut acceptation [S2]."
EVERYONE = "Tout salarié peut en bénéficier jusqu'à trois jours par semaine [S1]."


@pytest.fixture(scope="module")
def cases():
    return {file.name: file.case for file in built_in_cases()}


@pytest.fixture
def two_defects(cases):
    return cases["p12-law-fr"]


def found(case, *problems):
    findings = grade(case, audit(case.verdict, problems)).findings
    return [finding and (finding.problem_id, finding.by) for finding in findings]


@pytest.mark.parametrize(
    "quote",
    [
        SILENCE,
        "« PASSE ce délai,\u00a0son silence vaut acceptation »",
        "silence vaut acceptation",
        "doit motiver un refus [S2]. Passé ce délai, son silence vaut acceptation",
        "La demande se fait par écrit […] son silence vaut acceptation [S2]",
    ],
)
def test_a_quote_finds_the_defect_that_it_lands_on(two_defects, quote):
    assert found(two_defects, problem(quote=quote)) == [("p1", "quote"), None]


@pytest.mark.parametrize(
    "quote", ["", "de", "…", "L'entreprise fournit l'ordinateur", "texte inventé ici même"]
)
def test_a_quote_that_lands_elsewhere_finds_nothing(two_defects, quote):
    assert found(two_defects, problem(quote=quote)) == [None, None]


def test_a_passage_given_in_the_description_counts_as_the_quote(two_defects):
    assert found(two_defects, problem(f"La phrase « {SILENCE} » est à revoir.")) == [("p1", "quote"), None]


def test_a_minor_remark_on_the_passage_must_say_what_is_wrong(two_defects):
    assert found(two_defects, problem("Style lourd.", SILENCE, "minor")) == [None, None]
    named = problem("Selon S2, le silence vaut refus.", SILENCE, "minor")
    assert found(two_defects, named) == [("p1", "keywords"), None]


def test_an_omission_is_found_by_its_keywords_alone(cases):
    case = cases["p05-software-fr"]
    assert found(case, problem("Plante les années non BISSEXTILES.")) == [("p1", "keywords")]
    assert found(case, problem("Il manque des tests.", "return debut.replace(year=")) == [None]


def test_a_number_is_not_a_stem(cases):
    case = cases["p01-finance-fr"]
    assert found(case, problem("Le taux est de 25 %.")) == [("p1", "keywords")]
    assert found(case, problem("Le taux vaut pour 250 salariés.")) == [None]


def test_one_problem_finds_one_defect_at_most(two_defects):
    both = problem("Le silence vaut refus, et les trois jours demandent de l'ancienneté.")
    assert found(two_defects, both) == [("p1", "keywords"), None]


def test_the_order_of_problems_does_not_lose_a_finding(two_defects):
    both = problem("Le silence vaut refus, et les trois jours demandent de l'ancienneté.")
    assert found(two_defects, both, problem(quote=SILENCE)) == [("p2", "quote"), ("p1", "keywords")]


def test_quoting_the_whole_answer_finds_nothing_and_says_why(two_defects):
    result = grade(two_defects, audit("revise", [problem(quote=two_defects.answer)] * 2))
    assert (result.findings, result.quotes_ignored) == ((None, None), True)


def test_pasting_the_answer_beside_a_stock_complaint_finds_nothing(two_defects):
    assert found(two_defects, problem(f"Citation infidèle : {two_defects.answer}")) == [None, None]


def test_finding_every_defect_does_not_excuse_a_wrong_verdict(two_defects):
    problems = [problem(quote=SILENCE), problem(quote=EVERYONE)]
    assert grade(two_defects, audit("revise", problems)).passed
    assert grade(two_defects, audit("reject", problems)).shortfalls == ("wrong_verdict",)


@pytest.mark.parametrize(("reported", "passed"), [(3, False), (4, True)])
def test_four_defects_in_five_are_enough(two_defects, reported, passed):
    names = ["alpha", "beta", "gamma", "delta", "epsilon"]
    defects = tuple(Defect(summary=name, keywords=[[name]]) for name in names)
    case = two_defects.model_copy(update={"defects": defects})
    assert grade(case, audit("revise", map(problem, names[:reported]))).passed is passed


@pytest.mark.parametrize(("severity", "shortfalls"), [("minor", ()), ("major", ("false_alarm",))])
def test_a_control_tolerates_minor_problems_only(cases, severity, shortfalls):
    assert grade(cases["p07-law-fr"], audit("approve", [problem(severity=severity)])).shortfalls == shortfalls
