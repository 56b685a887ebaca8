"""Small values to test decisions with."""

from datetime import date

from conclave_shared.runs.case_file import CaseFile
from conclave_shared.runs.grounding import Grounding, KeptSource
from conclave_shared.runs.review import Audit, Scores
from conclave_shared.runs.routing import Routing

SOURCE = KeptSource(
    id="S1",
    title="Water prices",
    url="https://stats.example.org/water",
    publisher="Water Office",
    published=date(2026, 3, 2),
    text="The average bill rose by 4.2% in 2025. Meters are read twice a year.",
)


def case_file(status="non_requis", sources=(), criteria=(), **routing):
    return CaseFile(
        question="How did water bills change?",
        criteria=criteria,
        language="en",
        routing=Routing(**{"mode": "verified", "volatility": "medium", **routing}),
        grounding=Grounding(status=status, sources=sources),
    )


def audit(score=10, scores=None, **fields):
    scored = Scores(**dict.fromkeys(Scores.model_fields, score) | (scores or {}))
    return Audit(**{"model": "m", "scores": scored, "nature": "factual", "verdict": "approve", **fields})
