"""The control index: a weighted mean, less penalties, under caps."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction

from conclave_consolidator.caps import caps_for
from conclave_consolidator.findings import Findings, with_claims
from conclave_shared.runs.case_file import CaseFile
from conclave_shared.runs.debate import Debate
from conclave_shared.runs.deliberation import Deliberation
from conclave_shared.runs.index import Cap, ControlIndex, Level, Penalty, Term
from conclave_shared.runs.review import Round

WEIGHTS = {"accuracy": 2, "reasoning": 2, "framing": 2, "completeness": 1, "sourcing": 1, "actionability": 1}
LEVELS: tuple[tuple[int, Level], ...] = ((76, "high"), (56, "intermediate"), (50, "limited"), (0, "low"))

_NO_FINDINGS = Findings()

Weighted = tuple[str, Fraction, int]


def control_index(
    case: CaseFile, deliberation: Deliberation, findings: Findings = _NO_FINDINGS
) -> ControlIndex | None:
    """None when nothing was reviewed, or too little of a debate was, or the text declines to answer."""
    if deliberation.debate:
        return _debate_index(case, deliberation.debate, findings)
    if not deliberation.rounds or deliberation.rounds[-1].audit.declined:
        return None
    latest = deliberation.rounds[-1]
    terms = [(axis, Fraction(getattr(latest.audit.scores, axis)), weight) for axis, weight in WEIGHTS.items()]
    penalties = with_claims(tuple(_penalties(latest)), latest.audit.problems, findings.claims)
    return _index(terms, penalties, caps_for(case, latest.audit, findings))


def level_of(score: int) -> Level:
    return next(level for floor, level in LEVELS if score >= floor)


def _debate_index(case: CaseFile, debate: Debate, findings: Findings) -> ControlIndex | None:
    critiques = [critique for critique in debate.critiques if critique.ratings]
    scores = defaultdict(list)
    for critique in critiques:
        for rating in critique.ratings:
            scores[rating.label].append(rating.score)
    if debate.arbitration is None or len(critiques) < 2 or len(scores) < 2:
        return None
    means = [(label, Fraction(sum(given), len(given)), 1) for label, given in sorted(scores.items())]
    best = sorted(means, key=lambda mean: -mean[1])[:2]
    return _index(best, with_claims((), (), findings.claims), caps_for(case, debate.arbitration, findings))


def _penalties(latest: Round) -> Iterator[Penalty]:
    journal = {entry.problem_id: entry for entry in latest.journal or ()}
    for problem in latest.audit.problems:
        entry = journal.get(problem.id)
        if entry and entry.outcome == "fixed":
            continue
        if entry and entry.outcome == "contested":
            if any(map(str.isalnum, entry.explanation)):
                continue
            yield Penalty(code="contested_without_argument", points=8, problem_id=problem.id)
        if problem.severity == "critical":
            yield Penalty(code="unresolved_critical", points=25, problem_id=problem.id)
        elif problem.severity == "major":
            yield Penalty(code="unresolved_major", points=10, problem_id=problem.id)
    if latest.audit.verdict == "reject":
        yield Penalty(code="rejected", points=15)


def _index(terms: Sequence[Weighted], penalties: tuple[Penalty, ...], caps: tuple[Cap, ...]) -> ControlIndex:
    mean = Fraction(sum(score * weight for _, score, weight in terms), sum(weight for _, _, weight in terms))
    base = int(mean * 10 + Fraction(1, 2))
    score = min([max(0, base - sum(penalty.points for penalty in penalties)), *(cap.value for cap in caps)])
    return ControlIndex(
        score=score,
        level=level_of(score),
        base=base,
        terms=tuple(Term(name=name, score=float(value), weight=weight) for name, value, weight in terms),
        penalties=penalties,
        caps=caps,
    )
