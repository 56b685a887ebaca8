"""Has the scout search for what the reviewer found to have no source."""

from conclave_shared.jobs.model import StepFailed
from conclave_shared.runs.grounding import Grounding
from conclave_shared.runs.review import Audit
from conclave_shared.runs.scout_requests import SEARCH_MISSING, MissingSearch, may_search_after_review
from conclave_shared.stages.errands import send_errand
from conclave_shared.stages.run_context import RunContext
from conclave_shared.values.diagnostics import reservation

NOT_SEARCHED = reservation(
    "further_search_failed",
    en="The review named points that had no source, and they could not be searched for. {cause}",
    fr="La relecture a relevé des points sans source, qui n’ont pas pu être recherchés. {cause}",
)
NEW_SOURCES = (
    "Sources {ids} were found after the review, for points of the answer that had no source. Where they bear "
    "on a statement, faulted or not, cite them, and correct the statement if they differ from it."
)


def wants_search(run: RunContext, audit: Audit) -> bool:
    return bool(audit.queries) and may_search_after_review(run.input, run.routing, run.setup.search.enabled)


async def search_missing(run: RunContext, audit: Audit) -> str:
    """Adds to the run's sources. Returns what the reviser is told of the new ones, if there are any."""
    before = run.case_file.grounding
    asked = MissingSearch(**dict(run.input), routing=run.routing, grounding=before, queries=audit.queries)
    try:
        grounding = await send_errand(run.work, "search/missing", "scout", SEARCH_MISSING, asked, Grounding)
    except StepFailed as failure:
        run.work.note(NOT_SEARCHED(cause=failure.cause))
        return ""
    run.extend_grounding(grounding)
    added = grounding.sources[len(before.sources) :]
    return NEW_SOURCES.format(ids=", ".join(source.id for source in added)) if added else ""
