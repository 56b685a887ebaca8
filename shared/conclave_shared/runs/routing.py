"""The router's result."""

from collections.abc import Iterable
from typing import Literal

from conclave_shared.runs.grounding import GroundingStatus
from conclave_shared.runs.modes import RunMode
from conclave_shared.values import Frozen, storable
from conclave_shared.values.diagnostics import Diagnostic

RUN = "run"
"""The only kind of job with several stages."""

ROUTE_PREVIEW = "route_preview"
MAX_QUERIES = 3
MAX_QUERY_CHARACTERS = 400

Volatility = Literal["stable", "medium", "high"]
Nature = Literal["factual", "analytical", "creative", "procedural", "prospective"]
Caution = Literal["thrifty", "balanced", "demanding"]
GroundingReason = Literal["requested", "volatile", "prospective", "pack", "article"]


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
    """None when the classifying call failed, and outside `auto` unless the question was previewed."""
    not_grounded: GroundingStatus | None = None
    """Why the scout is skipped (`desactive` or `non_requis`); None when it runs."""
    grounding_reasons: tuple[GroundingReason, ...] = ()
    """What calls for sources, even where grounding is switched off."""
    reads_documents: bool = False


class Proposal(Frozen):
    """How a request would be routed, shown before launch."""

    routing: Routing
    diagnostics: tuple[Diagnostic, ...]


def tidy_queries(queries: Iterable[str]) -> tuple[str, ...]:
    """The first few that are distinct and not blank, each on one line."""
    lines = [" ".join(storable(query).split())[:MAX_QUERY_CHARACTERS] for query in queries]
    return tuple({line.casefold(): line for line in lines if line}.values())[:MAX_QUERIES]
