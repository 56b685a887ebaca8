"""Turns a question into searches."""

from conclave_scout.notices import QUERIES_NOT_REWRITTEN
from conclave_shared.configuration.casting import cast
from conclave_shared.jobs.model import StepFailed
from conclave_shared.runs.routing import tidy_queries
from conclave_shared.stages.asking import ask_structured, material, sections
from conclave_shared.stages.enquiry import enquiry
from conclave_shared.stages.run_context import RunContext
from conclave_shared.values import Frozen


class SearchPlan(Frozen):
    queries: tuple[str, ...]
    legal_keywords: str


async def plan_searches(run: RunContext) -> SearchPlan:
    """Always has a query: the scout's, else the router's, else the start of the question."""
    suggested = run.routing.classification.queries if run.routing.classification else ()
    plan = await _rewrite(run, suggested)
    previous = run.input.memory.question[:200] if run.input.memory else ""
    return SearchPlan(
        queries=tidy_queries(plan.queries)
        or suggested
        or tidy_queries([f"{run.request.question} {previous}"]),
        legal_keywords="".join(tidy_queries([plan.legal_keywords])),
    )


async def _rewrite(run: RunContext, suggested: tuple[str, ...]) -> SearchPlan:
    brief = run.brief(
        "scout", sections(enquiry(run.input), material("suggested queries", "\n".join(suggested)))
    )
    try:
        scout = cast(run.setup, "scout", tokens=brief.tokens)
        return (await ask_structured(run.work, "queries", scout, brief, SearchPlan)).value
    except StepFailed as failure:
        run.work.note(QUERIES_NOT_REWRITTEN(cause=failure.cause))
        return SearchPlan(queries=(), legal_keywords="")
