"""Routes a run, or shows beforehand how it would be routed."""

from conclave_router import notices
from conclave_router.classification import Classified, classify
from conclave_router.grounding import (
    answered_by_documents,
    extra_reasons,
    reasons_to_ground,
    skip_scout,
    volatility_of,
)
from conclave_router.modes import choose_mode, mode_for
from conclave_router.previews import EarlierPreview, earlier_preview
from conclave_shared.law.articles import cited_articles
from conclave_shared.runs.modes import AUTO, MODES, given_documents
from conclave_shared.runs.routing import Proposal, Routing
from conclave_shared.stages.run_context import RunContext
from conclave_shared.stages.work import Work

_SET_MODE = "UPDATE runs SET mode = %(mode)s WHERE id = %(id)s"


async def route(work: Work) -> Routing:
    """A user who replaces the proposed mode keeps the rest of the proposal, grounding included."""
    run = RunContext(work)
    if run.input.earlier:  # A new version keeps the sources and pages of the one that was edited.
        return Routing(mode=run.request.mode, volatility=run.pack.volatility, not_grounded="non_requis")
    if preview := await earlier_preview(work):
        work.adopt(preview.id)
        work.note(notices.PROPOSAL_REUSED())
    routing = _decide(run, await _classified(run, preview))
    if routing.mode != run.request.mode:
        work.on_finish(_SET_MODE, {"id": work.claim.job_id, "mode": routing.mode})
    return routing


async def propose(work: Work) -> Proposal:
    run = RunContext(work)
    preview = await earlier_preview(work)
    routing = _decide(run, await _classified(run, preview))
    return Proposal(routing=routing, diagnostics=tuple(work.notes))


async def _classified(run: RunContext, preview: EarlierPreview | None) -> Classified:
    if preview:
        return Classified(preview.classification)
    return await classify(run) if run.request.mode == AUTO or _classifies_chosen_mode(run) else Classified()


def _classifies_chosen_mode(run: RunContext) -> bool:
    if run.request.mode == AUTO or not run.rules.classifies_outside_auto:
        return False
    return MODES[given_documents(run.request.mode, attached=run.input.has_documents)].classified


def _decide(run: RunContext, classified: Classified) -> Routing:
    request, has_documents, question = run.request, run.input.has_documents, classified.question
    proposed = mode_for(question, request.caution)
    mode, switches = choose_mode(
        request.mode, proposed, has_documents=has_documents, model_count=len(run.setup.models)
    )
    for note in switches:
        run.work.note(note)
    if withheld := run.input.libraries_withheld:
        run.work.note(notices.LIBRARIES_WITHHELD(count=withheld))
    routing = Routing(
        mode=mode,
        volatility=run.pack.volatility,
        classification=question,
        not_grounded="non_requis",
        reads_documents=has_documents and MODES[mode].documents != "exactly_one",
    )
    return _with_search(run, routing, classified)


def _with_search(run: RunContext, routing: Routing, classified: Classified) -> Routing:
    wish, pack, declared = run.request.grounding, run.pack, MODES[routing.mode]
    question, has_documents, extra_call = (
        classified.question,
        run.input.has_documents,
        _classifies_chosen_mode(run),
    )
    if extra_call and answered_by_documents(question, has_documents=has_documents):
        question = None  # What the documents say does not go out of date.
    volatility = volatility_of(question, pack, auto=run.request.mode == AUTO or question is not None)
    if declared.search == "never":
        return routing.model_copy(update={"volatility": volatility})
    articles = cited_articles(run.request.question)
    usual = reasons_to_ground(wish, volatility, question, pack, cites_article=bool(articles))
    extra = extra_reasons(run.rules, declared, classified, has_documents=has_documents)
    routing = routing.model_copy(update={"grounding_reasons": usual, "extra_reasons": extra})
    reasons = routing.reasons
    if extra_call:
        usual = reasons_to_ground(wish, pack.volatility, None, pack, cites_article=bool(articles))
    not_grounded, skips = skip_scout(wish, reasons, articles, enabled=run.setup.search.enabled)
    for note in skips:
        run.work.note(note)
    return routing.model_copy(
        update={
            "volatility": volatility,
            "not_grounded": not_grounded,
            # A cited article never demands a search: it is looked up only where that is possible.
            "search_optional": reasons != usual and set(usual) <= {"article"},
        }
    )
