"""The scout's result."""

from datetime import date
from typing import Literal

from conclave_shared.values import Frozen
from conclave_shared.values.diagnostics import Diagnostic
from conclave_shared.values.material import Source

GroundingStatus = Literal[
    "reussi", "secondaire", "partiel", "partiel_non_probant", "echoue", "desactive", "non_requis"
]
NOT_TRIED: tuple[GroundingStatus, ...] = ("desactive", "non_requis")


class GateScores(Frozen):
    relevance: int
    attributability: int
    substance: int


class KeptSource(Source):
    id: str
    """`S1`, `S2`..."""
    origin: Literal["web", "http", "openlegi"] = "web"
    """`openlegi` is any official text, whichever source of law gave it."""
    """`openlegi` is any live search of Légifrance. `law` is the local copy, or a reference looked up."""
    primary: bool = False
    official: bool = False
    """An official text that carries the very reference asked for."""
    stale: bool = False
    scores: GateScores | None = None


class RefusedSource(Frozen):
    """Has no text, so that none can reach a later prompt."""

    title: str
    url: str
    publisher: str
    published: date | None
    reason: Diagnostic
    scores: GateScores | None = None


class Grounding(Frozen):
    status: GroundingStatus
    sources: tuple[KeptSource, ...] = ()
    refused: tuple[RefusedSource, ...] = ()
    queries: tuple[str, ...] = ()
