"""What the final check and the look-ups found in the delivered text, and what that costs the index."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from conclave_consolidator import notices
from conclave_shared.claims.coverage import Coverage
from conclave_shared.claims.model import Claim, ClaimVerdict
from conclave_shared.claims.verdicts import letters
from conclave_shared.law.model import LegalReference
from conclave_shared.runs.index import Penalty
from conclave_shared.runs.review import Problem
from conclave_shared.values.diagnostics import Diagnostic

_PENALTIES: dict[ClaimVerdict, Penalty] = {
    "contradicted": Penalty(code="unresolved_critical", verdict="contradicted", points=25),
    "absent": Penalty(code="unresolved_critical", verdict="absent", points=25),
    "partial": Penalty(code="unresolved_major", verdict="partial", points=10),
}


@dataclass(frozen=True)
class Findings:
    claims: tuple[Claim, ...] = ()
    coverage: Coverage | None = None
    """None where no final check applies."""
    complete: bool = True
    legal_references: tuple[LegalReference, ...] = ()
    own_text: bool = False
    """False for an edited answer, which keeps the caps of the way in which it was written."""

    @property
    def check_failed(self) -> bool:
        """A checker that judged nothing has not made the check either."""
        judged_nothing = bool(self.claims) and all(claim.verdict == "unchecked" for claim in self.claims)
        return not self.complete or judged_nothing


def with_claims(
    of_review: Sequence[Penalty], problems: Sequence[Problem], claims: Sequence[Claim]
) -> tuple[Penalty, ...]:
    """A statement is paid for once: by its verdict or by the reviewer's problems, whichever costs more."""
    if not any(claim.verdict in _PENALTIES for claim in claims):
        return tuple(of_review)
    wordings = [letters(claim.text) for claim in claims]
    about = {problem.id: _statement_quoted(problem, wordings) for problem in problems}
    penalties = list(of_review)
    for position, claim in enumerate(claims):
        if (own := _PENALTIES.get(claim.verdict)) is None:
            continue
        same = [
            each
            for each in of_review
            if each.code.startswith("unresolved") and about.get(each.problem_id or "") == position
        ]
        if own.points >= sum(each.points for each in same):
            penalties = [each for each in penalties if each not in same]
            penalties.append(own.model_copy(update={"claim": position}))
    return tuple(penalties)


def notes_on(findings: Findings) -> Iterator[Diagnostic]:
    if (coverage := findings.coverage) is None:
        return
    if count := coverage.contradicted + coverage.absent + coverage.partial:
        yield notices.STATEMENTS_FAILED(count=count)
    if coverage.unchecked and findings.complete:
        yield notices.STATEMENTS_UNCHECKED(count=coverage.unchecked)
    if coverage.doubtful:
        yield notices.STATEMENTS_DOUBTFUL(count=coverage.doubtful)


def _statement_quoted(problem: Problem, wordings: Sequence[str]) -> int | None:
    quote = letters(problem.quote)
    quoted = (n for n, each in enumerate(wordings) if quote and each and (quote in each or each in quote))
    return next(quoted, None)
