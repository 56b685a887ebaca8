"""Turns a question into searches."""

from conclave_scout.notices import QUERIES_NOT_REWRITTEN
from conclave_shared.configuration.casting import cast
from conclave_shared.jobs.model import StepFailed
from conclave_shared.runs.routing import tidy_queries
from conclave_shared.stages.asking import ask_structured, material, sections
from conclave_shared.stages.enquiry import enquiry
from conclave_shared.stages.run_context import RunContext
from conclave_shared.values import Frozen

STEP = "queries"
SUBJECT_CHARACTERS = 1_000


class SearchPlan(Frozen):
    queries: tuple[str, ...]
    legal_keywords: str


async def plan_searches(run: RunContext, *, needs_keywords: bool) -> SearchPlan:
    """Always has a query. A model is paid only for what the router has not already written."""
    question = run.routing.classification
    written, keywords = (question.queries, question.legal_keywords or "") if question else ((), "")
    # A run that an earlier release began has paid for the call, and its searches followed from it.
    if written and (keywords or not needs_keywords) and STEP not in run.work.claim.steps:
        return SearchPlan(queries=written, legal_keywords=keywords)
    plan = await _rewrite(run, written)
    previous = run.input.memory.question[:200] if run.input.memory else ""
    return SearchPlan(
        queries=tidy_queries(plan.queries) or written or tidy_queries([f"{run.request.question} {previous}"]),
        legal_keywords="".join(tidy_queries([plan.legal_keywords])) or keywords,
    )


def subject_of(run: RunContext, queries: tuple[str, ...]) -> str:
    """The words that excerpts are chosen for."""
    return " ".join([run.request.question[:SUBJECT_CHARACTERS], *queries])


async def _rewrite(run: RunContext, suggested: tuple[str, ...]) -> SearchPlan:
    brief = run.brief(
        "scout", sections(enquiry(run.input), material("suggested queries", "\n".join(suggested)))
    )
    try:
        scout = cast(run.setup, "scout", tokens=brief.tokens)
        return (await ask_structured(run.work, STEP, scout, brief, SearchPlan)).value
    except StepFailed as failure:
        run.work.note(QUERIES_NOT_REWRITTEN(cause=failure.cause))
        return SearchPlan(queries=(), legal_keywords="")
