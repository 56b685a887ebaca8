"""Grounds a run. Whatever fails here, the run goes on with the true status."""

from conclave_scout.findings import Findings, conclude, extend, gathered
from conclave_scout.journalled_requests import JournalledRequests
from conclave_scout.law.code_searches import CodeSearches
from conclave_scout.law.grounding import Legifrance
from conclave_scout.queries import SearchPlan, plan_searches, subject_of
from conclave_scout.reach import Reach, reach_of, web_search
from conclave_scout.screening import Policy
from conclave_scout.settings import ScoutSettings, read_settings
from conclave_scout.specialised import consult
from conclave_scout.waves import Waves
from conclave_shared.runs.grounding import Grounding
from conclave_shared.runs.routing import SearchOutlook
from conclave_shared.runs.scout_requests import MissingSearch, RoutedInput, may_search_after_review
from conclave_shared.stages.run_context import RunContext
from conclave_shared.stages.work import Work

SECOND_WAVE_BELOW = 2


async def ground(work: Work) -> Grounding:
    run, settings = RunContext(work), read_settings()
    reach = await reach_of(run, settings)
    for diagnostic in reach.diagnostics:
        work.note(diagnostic)
    if reach.skipped:
        return Grounding(status="non_requis")
    findings, queries = await _search(run, settings, reach)
    grounding, diagnostics = conclude(findings, queries)
    troubles = any(note.kind == "reservation" for note in findings.diagnostics)
    if grounding.status == "echoue" and run.routing.search_optional and not (reach.provider or troubles):
        # The web search was skipped, and the law had nothing on the question: no search has failed.
        grounding, diagnostics = Grounding(status="non_requis"), findings.diagnostics
    for diagnostic in diagnostics:
        work.note(diagnostic)
    return grounding


async def foresee(work: Work) -> SearchOutlook:
    """Asks nothing of any outside service."""
    run, settings = routed_run(work), read_settings()
    outlook = SearchOutlook() if run.routing.not_grounded else (await reach_of(run, settings)).outlook
    provider, _ = web_search(run, settings, optional=True)
    later = provider and may_search_after_review(run.input, run.routing, run.setup.search.enabled)
    return outlook.model_copy(update={"later_places": (provider.service.name,) if provider and later else ()})


async def search_missing(work: Work) -> Grounding:
    """One wave for the reviewer's queries, through the same gate as the first."""
    run, settings, asked = routed_run(work), read_settings(), MissingSearch.model_validate(work.claim.input)
    grounding = asked.grounding
    provider, diagnostics = web_search(run, settings, optional=True)
    if provider:
        requests = JournalledRequests(
            run.work, settings, " ".join(asked.queries), dates_pages=run.rules.reads_undated_pages
        )
        findings = await Waves(run, requests, provider, Policy.of(run), asked.queries).further(grounding)
        grounding, diagnostics = extend(grounding, findings, asked.queries)
    for diagnostic in diagnostics:
        work.note(diagnostic)
    return grounding


def routed_run(work: Work) -> RunContext:
    """For a job apart from the run, which is handed the routing in its input."""
    run = RunContext(work)
    run.record = run.record.model_copy(
        update={"routing": RoutedInput.model_validate(work.claim.input).routing}
    )
    return run


async def _search(run: RunContext, settings: ScoutSettings, reach: Reach) -> tuple[Findings, tuple[str, ...]]:
    provider, lookups, policy = reach.provider, reach.lookups, Policy.of(run)
    plan = SearchPlan(queries=(), legal_keywords="")
    if provider or lookups.needs_keywords or any("{query}" in source.url for source in reach.addresses):
        plan = await plan_searches(run, needs_keywords=lookups.needs_keywords)

    subject = subject_of(run, plan.queries)
    requests = JournalledRequests(run.work, settings, subject, dates_pages=run.rules.reads_undated_pages)
    law = Legifrance(CodeSearches(run, requests.budget, reach.code_services), reach.local_copy, subject)
    waves = provider and Waves(run, requests, provider, policy, plan.queries)
    findings = Findings(incomplete=provider is None) + await gathered(
        [
            law.consult(lookups, plan.legal_keywords),
            *(consult(requests, source, "".join(plan.queries[:1]), policy) for source in reach.addresses),
            *([waves.first()] if waves else []),
        ]
    )
    if waves and len(findings.kept) < SECOND_WAVE_BELOW:
        findings += await waves.second()
    return findings, plan.queries
