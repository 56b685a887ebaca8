"""The control index, with every term that makes it."""

from typing import Literal

from conclave_shared.values import Frozen

Level = Literal["high", "intermediate", "limited", "low"]


class Term(Frozen):
    """One score of the base's weighted mean: a review axis, or a debate proposal's mean rating."""

    name: str
    score: float
    weight: int


class Penalty(Frozen):
    code: Literal[
        "unresolved_critical",
        "unresolved_major",
        "contested_without_argument",
        "rejected",
    ]
    points: int
    problem_id: str | None = None
    verdict: Literal["contradicted", "absent", "partial"] | None = None
    """For a statement that failed the final check, which counts as an unresolved problem."""
    claim: int | None = None
    """The statement's position in `claims`, from 0."""


class Cap(Frozen):
    code: str
    value: int
    reason: str
    reason_fr: str


class ControlIndex(Frozen):
    """Measures the checks made, never a probability of truth."""

    score: int
    level: Level
    base: int
    terms: tuple[Term, ...]
    penalties: tuple[Penalty, ...] = ()
    caps: tuple[Cap, ...] = ()
