"""What a reviewer is asked for, and how code turns its reply into an audit."""

from collections.abc import Sequence

from pydantic import BaseModel, Field
from rapidfuzz import fuzz

from conclave_roles.criteria import CriterionFinding, check_criteria
from conclave_roles.pairing import pair
from conclave_roles.scores import Score
from conclave_shared.runs.case_file import CaseFile
from conclave_shared.runs.packs import ReviewAxis
from conclave_shared.runs.review import (
    Audit,
    AxisScore,
    ClaimCheck,
    Problem,
    Scores,
    Severity,
    Support,
    Verdict,
)
from conclave_shared.runs.routing import Nature, tidy_queries

MIN_QUOTE_SIMILARITY = 90
SEVERITIES: tuple[Severity, ...] = ("minor", "major", "critical")
SEVERITY_OF: dict[Support, Severity] = {"partial": "major", "contradicted": "critical", "absent": "critical"}


class ProblemFinding(BaseModel):
    quote: str = Field(description="Copied exactly from the text under review; empty for an omission.")
    description: str = Field(description="What is wrong, and what would be right.")
    severity: Severity


class ClaimFinding(BaseModel):
    quote: str = Field(description="The cited claim, copied exactly from the text under review.")
    reference: str = Field(description="What it cites, such as S2 or D1 p. 12.")
    comment: str = Field(description="How the passage differs; empty if it supports the claim.")
    support: Support


class ScoreFindings(BaseModel):
    accuracy: Score
    reasoning: Score
    completeness: Score
    sourcing: Score
    framing: Score
    actionability: Score


class AxisFinding(BaseModel):
    axis: str = Field(description="The extra axis's id, such as A1.")
    score: Score


class Review(BaseModel):
    # Findings come before scores and verdict, so that the model judges after it has looked.
    problems: list[ProblemFinding]
    claims: list[ClaimFinding]
    criteria: list[CriterionFinding]
    missing_information: list[str]
    scores: ScoreFindings
    extra_axes: list[AxisFinding]
    nature: Nature
    verdict: Verdict


class FullReview(Review):
    """What is asked where the rules include the final check, or a search after the review."""

    declined: bool = Field(False, description="Whether the text gives no answer to the question.")
    queries: list[str] = Field([], description="Up to 3 web searches for unsourced points that matter.")


def audit_of(review: Review, model: str, text: str, case: CaseFile, axes: Sequence[ReviewAxis]) -> Audit:
    """The model proposes: code numbers the problems, adds unsupported claims, and squares the verdict."""
    citable = case.citable.sources or case.citable.pages
    claims = [ClaimCheck(**vars(claim) | {"quote": verbatim(claim.quote, text)}) for claim in review.claims]
    claims = claims if citable else []
    findings = [each.model_copy(update={"quote": verbatim(each.quote, text)}) for each in review.problems]
    problems = [Problem(id=f"P{n}", **vars(each)) for n, each in enumerate(_with_claims(findings, claims), 1)]
    scored = pair("A", [axis.name for axis in axes], [(each.axis, "") for each in review.extra_axes])
    return Audit(
        model=model,
        scores=Scores(**vars(review.scores)),
        pack_scores=tuple(
            AxisScore(axis=axes[axis].name, score=review.extra_axes[given].score)
            for axis, (given, _) in sorted(scored.items())
        ),
        problems=tuple(problems),
        claims=tuple(claims),
        criteria=check_criteria(case.criteria, review.criteria),
        nature=review.nature,
        verdict=_verdict(review.verdict, problems),
        missing_information=tuple(filter(str.strip, review.missing_information)),
        declined=isinstance(review, FullReview) and review.declined,
        queries=tidy_queries(review.queries) if isinstance(review, FullReview) else (),
    )


def verbatim(quote: str, text: str) -> str:
    """The text's own words for a quote, or nothing if the text does not say that."""
    quote = quote.strip()
    if quote in text:
        return quote
    found = fuzz.partial_ratio_alignment(quote[:1_000], text, score_cutoff=MIN_QUOTE_SIMILARITY)
    return text[found.dest_start : found.dest_end].strip() if found else ""


def _with_claims(findings: list[ProblemFinding], claims: Sequence[ClaimCheck]) -> list[ProblemFinding]:
    """A claim already reported as a problem is not counted twice, but sets its least severity."""
    for claim in claims:
        if (severity := SEVERITY_OF.get(claim.support)) is None:
            continue
        same = next((finding for finding in findings if _overlap(finding.quote, claim.quote)), None)
        if same is None:
            description = f"[{claim.reference}] {claim.comment.strip() or claim.support}"
            findings.append(ProblemFinding(quote=claim.quote, description=description, severity=severity))
        else:
            same.severity = max(same.severity, severity, key=SEVERITIES.index)
    return findings


def _overlap(first: str, second: str) -> bool:
    return bool(first and second) and (first in second or second in first)


def _verdict(proposed: Verdict, problems: Sequence[Problem]) -> Verdict:
    if proposed == "reject":
        return proposed
    return "revise" if any(problem.severity != "minor" for problem in problems) else "approve"
