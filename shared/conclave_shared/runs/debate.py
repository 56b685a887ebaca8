"""What a debate leaves on record."""

from conclave_shared.runs.review import CriterionCheck
from conclave_shared.runs.routing import Nature
from conclave_shared.values import Frozen


class Proposal(Frozen):
    label: str
    model: str
    text: str


class Rating(Frozen):
    label: str
    score: int
    """From 0 to 10."""
    strengths: str = ""
    weaknesses: str = ""


class Critique(Frozen):
    critic: str
    """The label of the critic's own proposal."""
    model: str
    ratings: tuple[Rating, ...]


class Position(Frozen):
    labels: tuple[str, ...]
    position: str


class Disagreement(Frozen):
    topic: str
    central: bool
    positions: tuple[Position, ...]


class MissingDatum(Frozen):
    description: str
    could_reverse: bool


class Arbitration(Frozen):
    model: str
    disagreements: tuple[Disagreement, ...] = ()
    missing_data: tuple[MissingDatum, ...] = ()
    blind_spots: tuple[str, ...] = ()
    unverified_current_fact: bool = False
    insufficient_file: bool = False
    criteria: tuple[CriterionCheck, ...] = ()
    nature: Nature
    confidence: int
    """The arbiter's own, from 0 to 100: shown, never counted."""


class Debate(Frozen):
    proposals: tuple[Proposal, ...]
    critiques: tuple[Critique, ...] = ()
    arbitration: Arbitration | None = None
