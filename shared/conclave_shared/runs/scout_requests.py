"""What other services ask of the scout about a run, outside the run's own scout stage."""

from conclave_shared.runs.grounding import Grounding
from conclave_shared.runs.modes import MODES
from conclave_shared.runs.request import RunInput
from conclave_shared.runs.routing import Routing

SEARCH_OUTLOOK = "search_outlook"
SEARCH_MISSING = "search_missing"


class RoutedInput(RunInput):
    routing: Routing


class MissingSearch(RoutedInput):
    """Answered with `grounding` and what the queries add to it."""

    grounding: Grounding
    queries: tuple[str, ...]


def may_search_after_review(given: RunInput, routing: Routing, search_enabled: bool) -> bool:
    """A run that was to be answered from its documents alone sends nothing out, then or later."""
    mode = MODES[routing.mode]
    allowed = search_enabled and given.request.grounding != "never" and mode.search != "never"
    self_contained = routing.reads_documents and routing.not_grounded is not None
    return (
        given.rules.searches_after_review and "revision" in mode.milestones and allowed and not self_contained
    )
