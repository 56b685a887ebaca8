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
ExtraReason = Literal["verifiable", "unclassified"]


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
    needs_outside_facts: bool | None = None
    """Whether the attached documents cannot be enough. None when the router was not asked."""
    legal_keywords: str | None = None
    """Empty when no French legislation bears on the question. None when the router was not asked."""


class Routing(Frozen):
    mode: RunMode
    volatility: Volatility
    classification: Classification | None = None
    """None when the classifying call failed, or was not made."""
    not_grounded: GroundingStatus | None = None
    """Why the scout is skipped (`desactive` or `non_requis`); None when it runs."""
    grounding_reasons: tuple[GroundingReason, ...] = ()
    """What calls for sources, even where grounding is switched off."""
    extra_reasons: tuple[ExtraReason, ...] = ()
    """Those that only some rules count."""
    reads_documents: bool = False
    search_optional: bool = False
    """The search is an extra step of the rules: an instance that cannot make it skips it, with an info."""

    @property
    def reasons(self) -> tuple[GroundingReason | ExtraReason, ...]:
        return (*self.grounding_reasons, *self.extra_reasons)


class SearchOutlook(Frozen):
    """What the scout would do with a request. Only it knows which services are set up."""

    places: tuple[str, ...] = ()
    """The names of the services and sources that would be asked. With none, nothing is searched."""
    later_places: tuple[str, ...] = ()
    """Where the reviewer could have a further search made."""
    skipped: bool = False
    """The run would end `non_requis`, where finding no place to search would otherwise be a failure."""
    diagnostics: tuple[Diagnostic, ...] = ()


class Proposal(Frozen):
    """How a request would be routed, shown before launch."""

    routing: Routing
    diagnostics: tuple[Diagnostic, ...]
    searches_in: tuple[str, ...] | None = ()
    """Where the run would search: nowhere if empty, and unknown if null, since the scout did not answer."""
    may_search_later_in: tuple[str, ...] = ()
    """Where a search would be made after the review, if the reviewer asked for one."""


def tidy_queries(queries: Iterable[str]) -> tuple[str, ...]:
    """The first few that are distinct and not blank, each on one line."""
    lines = [" ".join(storable(query).split())[:MAX_QUERY_CHARACTERS] for query in queries]
    return tuple({line.casefold(): line for line in lines if line}.values())[:MAX_QUERIES]
