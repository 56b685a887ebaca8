"""The index only goes down when things get worse."""

from hypothesis import given, settings
from hypothesis import strategies as st

from conclave_consolidator.conclude import conclude
from conclave_shared.citations import Passage
from conclave_shared.claims.model import FAULTS, FinalCheck, Judgement
from conclave_shared.runs.deliberation import Deliberation
from conclave_shared.runs.grounding import KeptSource
from conclave_shared.runs.review import Problem, Round
from tests.support.cases import audit, case_file

NAMES = ("alpha", "beta", "gamma", "delta", "epsilon", "zeta", "eta")
PROOF = "The rule applies."
VERDICTS = ("supported", "unsourced", "not_factual", None, *FAULTS)

seeded = settings(max_examples=60, derandomize=True, deadline=None, database=None)
severities = st.sampled_from((None, "minor", "major", "critical"))
statements = st.lists(
    st.tuples(st.sampled_from(VERDICTS), st.integers(1, 3), severities), min_size=1, max_size=6
)


def index(written, sources=3, status=None):
    """Each statement is a verdict, the source that it cites, and how gravely the reviewer faults it."""
    texts = [f"Rule {name} applies [S{cited}]." for name, (_, cited, _) in zip(NAMES, written, strict=False)]
    judgements, problems = [], []
    for text, (verdict, cited, severity) in zip(texts, written, strict=True):
        proof = Passage(reference=f"S{cited}", text=PROOF, start=0, end=len(PROOF))
        if verdict:
            judgements.append(
                Judgement(wording=text, references=[f"S{cited}"], verdict=verdict, proof=[proof])
            )
        if severity:
            problems.append(Problem(id=f"P{len(problems)}", severity=severity, description="No.", quote=text))
    kept = [KeptSource(id=f"S{n}", text=PROOF) for n in range(1, sources + 1)]
    case = case_file(status or ("partiel_non_probant", "partiel", "partiel", "reussi")[sources], kept)
    made = Deliberation(
        text="\n\n".join(texts),
        rounds=[Round(audit=audit(problems=problems))],
        final_check=FinalCheck(judgements=judgements),
    )
    return conclude(case, made)[0].control_index


@seeded
@given(statements, st.sampled_from(FAULTS), severities)
def test_a_faulty_statement_more_never_raises_the_index(written, fault, severity):
    assert index([*written, (fault, 1, severity)]).score <= index(written).score


@seeded
@given(statements, st.sampled_from(FAULTS), severities)
def test_a_fault_in_a_sound_statement_never_raises_the_index(written, fault, severity):
    assert (
        index([*written, (fault, 1, severity)]).score <= index([*written, ("supported", 1, severity)]).score
    )


@seeded
@given(statements, st.integers(1, 3))
def test_a_source_less_never_raises_the_index(written, sources):
    assert index(written, sources - 1).score <= index(written, sources).score


@seeded
@given(statements, st.sampled_from(("non_requis", "desactive")))
def test_not_searching_never_scores_above_searching_in_vain(written, status):
    assert index(written, 0, status).score <= index(written, 0).score


def test_a_statement_is_paid_for_once_at_its_dearest():
    written = [("contradicted", 1, "critical"), ("partial", 1, "critical"), ("absent", 1, "major")]
    assert [(each.verdict or each.code, each.points) for each in index(written).penalties] == [
        ("unresolved_critical", 25),
        ("contradicted", 25),
        ("absent", 25),
    ]
