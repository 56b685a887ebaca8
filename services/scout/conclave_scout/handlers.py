"""Grounds a run. Whatever fails here, the run goes on with the true status."""

from conclave_scout.findings import Findings, conclude, gathered
from conclave_scout.journalled_requests import JournalledRequests
from conclave_scout.law.code_searches import CodeSearches
from conclave_scout.law.grounding import Legifrance
from conclave_scout.queries import SearchPlan, plan_searches, subject_of
from conclave_scout.reach import Reach, reach_of
from conclave_scout.screening import Policy
from conclave_scout.settings import ScoutSettings, read_settings
from conclave_scout.specialised import consult
from conclave_scout.waves import Waves
from conclave_shared.runs.grounding import Grounding
from conclave_shared.runs.routing import SearchOutlook
from conclave_shared.runs.scout_requests import RoutedInput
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
    grounding, diagnostics = conclude(*await _search(run, settings, reach))
    for diagnostic in diagnostics:
        work.note(diagnostic)
    return grounding


async def foresee(work: Work) -> SearchOutlook:
    """Asks nothing of any outside service."""
    return (await reach_of(routed_run(work), read_settings())).outlook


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
    requests = JournalledRequests(run.work, settings, subject)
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
