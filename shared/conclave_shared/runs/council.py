"""What a council leaves on record."""

from typing import Literal, get_args

from conclave_shared.values import Frozen

Adviser = Literal["contrarian", "first_principles", "expansionist", "outsider", "executor"]
Stance = Literal["agrees", "partly", "disagrees", "silent"]
ADVISERS: tuple[Adviser, ...] = get_args(Adviser)

FRAMING = "council_framing"
"""The short request that frames a question before launch. Its input is a `RunInput`."""


class Framing(Frozen):
    decision: str
    context: str
    stakes: str
    assumptions: tuple[str, ...] = ()
    clarifying_question: str | None = None


class Advice(Frozen):
    adviser: Adviser
    letter: str
    model: str
    text: str


class PeerReview(Frozen):
    adviser: Adviser
    model: str
    strongest: str | None
    """A letter; None when the review named no answer that exists."""
    strongest_reason: str
    blind_spot: str | None
    blind_spot_reason: str
    all_missed: str


class AdviserStance(Frozen):
    adviser: Adviser
    stance: Stance


class Issue(Frozen):
    """One row of the agreement picture."""

    statement: str
    stances: tuple[AdviserStance, ...]


class CouncilVerdict(Frozen):
    model: str
    agreements: tuple[str, ...]
    clashes: tuple[str, ...]
    blind_spots: tuple[str, ...]
    recommendation: str
    first_step: str
    issues: tuple[Issue, ...] = ()
    dossier: str = ""
    """The chair's long form, when the run asked for that depth."""


class Council(Frozen):
    framing: Framing
    advice: tuple[Advice, ...]
    reviews: tuple[PeerReview, ...] = ()
    verdict: CouncilVerdict | None = None
