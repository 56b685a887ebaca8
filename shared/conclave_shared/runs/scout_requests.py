"""What other services ask of the scout about a run, outside the run's own scout stage."""

from conclave_shared.runs.grounding import Grounding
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
