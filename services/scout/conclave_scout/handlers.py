"""Grounds a run. Whatever fails here, the run goes on with the true status."""

from conclave_scout import notices
from conclave_scout.findings import Findings, conclude, gathered
from conclave_scout.journalled_requests import JournalledRequests
from conclave_scout.legifrance import Legifrance, Lookups, plan_lookups
from conclave_scout.providers import search_provider
from conclave_scout.queries import SearchPlan, plan_searches
from conclave_scout.screening import Policy
from conclave_scout.settings import ScoutSettings, read_settings
from conclave_scout.specialised import consult
from conclave_scout.waves import Waves
from conclave_shared.runs.grounding import Grounding
from conclave_shared.stages.run_context import RunContext
from conclave_shared.stages.work import Work

SECOND_WAVE_BELOW = 2
SUBJECT_CHARACTERS = 1_000


async def ground(work: Work) -> Grounding:
    run, settings = RunContext(work), read_settings()
    lookups, unconsulted = plan_lookups(run, configured=settings.openlegi_token is not None)
    for diagnostic in unconsulted:
        work.note(diagnostic)
    if run.routing.grounding_reasons == ("article",) and not lookups.articles:
        # The router cannot know whether Légifrance is configured: the token is the scout's secret.
        return Grounding(status="non_requis")
    grounding, diagnostics = conclude(*await _search(run, settings, lookups))
    for diagnostic in diagnostics:
        work.note(diagnostic)
    return grounding


async def _search(
    run: RunContext, settings: ScoutSettings, lookups: Lookups
) -> tuple[Findings, tuple[str, ...]]:
    provider, policy = search_provider(run.work.runtime.http, settings), _policy(run)
    addresses = [s for s in run.pack.sources if s.type == "http" and s.applies(run.routing.volatility)]
    findings = Findings()
    if provider is None:
        findings.fail(notices.NO_PROVIDER())
    if lookups.codes and not settings.openlegi_token:
        findings.fail(notices.PACK_SOURCE_FAILED(name="Légifrance", cause=notices.NO_TOKEN()))
        lookups = Lookups((), ())
    needs_queries = provider or any(lookups.codes) or any("{query}" in source.url for source in addresses)
    plan = await plan_searches(run) if needs_queries else SearchPlan(queries=(), legal_keywords="")

    subject = " ".join([run.request.question[:SUBJECT_CHARACTERS], *plan.queries])
    requests = JournalledRequests(run.work, settings, subject)
    law = Legifrance(requests, run.work.today, subject, run.setup.search.characters_per_source)
    waves = provider and Waves(run, requests, provider, policy, plan.queries)
    findings += await gathered(
        [
            law.consult(lookups, plan.legal_keywords),
            *(consult(requests, source, "".join(plan.queries[:1]), policy) for source in addresses),
            *([waves.first()] if waves else []),
        ]
    )
    if waves and len(findings.kept) < SECOND_WAVE_BELOW:
        findings += await waves.second()
    return findings, plan.queries


def _policy(run: RunContext) -> Policy:
    search = run.setup.search
    return Policy(
        today=run.work.today,
        primary_publishers=tuple(dict.fromkeys((*run.pack.primary_publishers, *search.primary_publishers))),
        blocked=(*search.blocked_domains, *run.input.blocked_domains),
    )
