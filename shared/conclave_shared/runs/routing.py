"""The router's result."""

from typing import Literal

from conclave_shared.runs.grounding import GroundingStatus
from conclave_shared.values import Frozen

RunMode = Literal["quick", "verified", "debate", "analysis", "council", "annotation"]
Volatility = Literal["stable", "medium", "high"]
Nature = Literal["factual", "analytical", "creative", "procedural", "prospective"]


class Classification(Frozen):
    complexity: int
    stakes: Literal["low", "medium", "high"]
    volatility: Volatility
    nature: Nature
    document_volume: Literal["none", "small", "large"]
    arbitration: bool
    controversy: bool
    verifiable: bool
    queries: tuple[str, ...] = ()
    suggested_pack: str | None = None


class Routing(Frozen):
    mode: RunMode
    volatility: Volatility
    classification: Classification | None = None
    """None outside `auto`, and when the classifying call failed."""
    not_grounded: GroundingStatus | None = None
    """Why the scout is skipped (`desactive` or `non_requis`); None when it runs."""
    reads_documents: bool = False
