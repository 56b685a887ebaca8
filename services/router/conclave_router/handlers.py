"""Routes a run, or shows beforehand how it would be routed."""

from conclave_router import notices
from conclave_router.classification import classify
from conclave_router.grounding import reasons_to_ground, skip_scout, volatility_of
from conclave_router.modes import choose_mode, mode_for
from conclave_router.previews import earlier_preview
from conclave_shared.law.articles import cited_articles
from conclave_shared.runs.modes import MODES
from conclave_shared.runs.routing import Classification, Proposal, Routing
from conclave_shared.stages.run_context import RunContext
from conclave_shared.stages.work import Work

_SET_MODE = "UPDATE runs SET mode = %(mode)s WHERE id = %(id)s"


async def route(work: Work) -> Routing:
    """A user who replaces the proposed mode keeps the rest of the proposal, grounding included."""
    run = RunContext(work)
    if preview := await earlier_preview(work):
        work.adopt(preview.id)
        work.note(notices.PROPOSAL_REUSED())
    routing = _decide(run, preview.classification if preview else await _classify_if_auto(run))
    if routing.mode != run.request.mode:
        work.on_finish(_SET_MODE, {"id": work.claim.job_id, "mode": routing.mode})
    return routing


async def propose(work: Work) -> Proposal:
    run = RunContext(work)
    preview = await earlier_preview(work)
    routing = _decide(run, preview.classification if preview else await _classify_if_auto(run))
    return Proposal(routing=routing, diagnostics=tuple(work.notes))


async def _classify_if_auto(run: RunContext) -> Classification | None:
    return await classify(run) if run.request.mode == "auto" else None


def _decide(run: RunContext, question: Classification | None) -> Routing:
    request, has_documents = run.request, bool(run.input.documents)
    proposed = mode_for(question, request.caution)
    mode, switches = choose_mode(
        request.mode, proposed, has_documents=has_documents, model_count=len(run.setup.models)
    )
    volatility = volatility_of(question, run.pack, auto=request.mode == "auto" or question is not None)
    declared = MODES[mode]
    routing = Routing(
        mode=mode,
        volatility=volatility,
        classification=question,
        not_grounded="non_requis",
        reads_documents=has_documents and declared.documents != "exactly_one",
    )
    for note in switches:
        run.work.note(note)
    if declared.search == "never":
        return routing
    articles = cited_articles(request.question)
    reasons = reasons_to_ground(
        request.grounding, volatility, question, run.pack, cites_article=bool(articles)
    )
    not_grounded, skips = skip_scout(request.grounding, reasons, articles, enabled=run.setup.search.enabled)
    for note in skips:
        run.work.note(note)
    return routing.model_copy(update={"not_grounded": not_grounded, "grounding_reasons": reasons})
