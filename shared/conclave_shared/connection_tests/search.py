"""The short jobs by which the settings page asks the scout about search. Only the scout has the keys."""

from typing import Annotated, Literal

from pydantic import Field

from conclave_shared.runs.routing import MAX_QUERY_CHARACTERS
from conclave_shared.values import TIDY, Frozen, Money, Submitted

SEARCH_STATUS = "search_status"
SEARCH_TEST = "search_test"

SearchProvider = Literal["exa", "searxng"]


class SearchStatus(Frozen):
    """Says whether each secret is set, and never what it is."""

    provider: SearchProvider | None
    exa_key_set: bool
    searxng_url_set: bool
    openlegi_token_set: bool
    private_sources_allowed: bool


class SearchTest(Submitted):
    query: Annotated[str, Field(min_length=1, max_length=MAX_QUERY_CHARACTERS), TIDY]


class SearchTestResult(Frozen):
    provider: SearchProvider
    latency_ms: int
    cost_usd: Money | None
    result_count: int
    raw_reply: str
