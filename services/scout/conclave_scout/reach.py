"""What a run will consult. The proposal before launch and the run itself both read it here."""

from dataclasses import dataclass, field

from conclave_scout import notices
from conclave_scout.law.authority import CodeService
from conclave_scout.law.copy import copied_codes
from conclave_scout.law.grounding import LOCAL_COPY, PUBLISHER
from conclave_scout.law.planning import Lookups, plan_lookups
from conclave_scout.law.services import law_services
from conclave_scout.providers import Provider, search_provider
from conclave_scout.settings import ScoutSettings
from conclave_shared.configuration.casting import cast
from conclave_shared.connection_tests.law import CopiedCode
from conclave_shared.jobs.model import StepFailed
from conclave_shared.runs.packs import PackSource
from conclave_shared.runs.routing import SearchOutlook
from conclave_shared.stages.run_context import RunContext
from conclave_shared.values.diagnostics import Diagnostic

NO_LOOKUPS = Lookups()


@dataclass(frozen=True)
class Reach:
    provider: Provider | None = None
    lookups: Lookups = NO_LOOKUPS
    addresses: tuple[PackSource, ...] = ()
    law_places: tuple[str, ...] = ()
    """The names of the sources of law that `lookups` will be put to."""
    code_services: tuple[CodeService, ...] = ()
    local_copy: dict[str, CopiedCode] = field(default_factory=dict)
    skipped: bool = False
    """The run does without a search, and is none the worse for it."""
    diagnostics: tuple[Diagnostic, ...] = ()
    """What will not be consulted, and why."""

    @property
    def outlook(self) -> SearchOutlook:
        web = [self.provider.service.name] if self.provider else []
        places = dict.fromkeys([*web, *self.law_places, *(source.name for source in self.addresses)])
        return SearchOutlook(places=tuple(places), skipped=self.skipped, diagnostics=self.diagnostics)


async def reach_of(run: RunContext, settings: ScoutSettings) -> Reach:
    routing = run.routing
    live = law_services(run.work.runtime.http, settings, run.work.today).codes
    copy = await copied_codes(run.work.runtime.database)
    lookups, diagnostics = plan_lookups(run, live=bool(live), copied=copy)
    if routing.reasons == ("article",) and not lookups.articles:
        return Reach(skipped=True, diagnostics=tuple(note for note in diagnostics if note.kind == "info"))
    by_code = [PUBLISHER if live else LOCAL_COPY] * bool(lookups.articles or any(lookups.codes))
    law_places = (*by_code, *[LOCAL_COPY] * bool(lookups.rest_of_copy))

    provider, without_web = web_search(run, settings, optional=routing.search_optional)
    addresses = tuple(s for s in run.pack.sources if s.type == "http" and s.applies(routing.volatility))
    if routing.search_optional and not (provider or law_places or addresses):
        infos = (note for note in diagnostics if note.kind == "info")
        return Reach(skipped=True, diagnostics=(*infos, *without_web))
    return Reach(
        provider, lookups, addresses, law_places, live, copy, diagnostics=(*diagnostics, *without_web)
    )


def web_search(
    run: RunContext, settings: ScoutSettings, *, optional: bool
) -> tuple[Provider | None, list[Diagnostic]]:
    """The provider, or why there is none. An optional search also needs a model fit to mark its results."""
    if (provider := search_provider(run.work.runtime.http, settings)) is None:
        return None, [notices.NO_PROVIDER()]
    return (None, [notices.NO_MODEL_TO_SEARCH()]) if optional and not _can_judge(run) else (provider, [])


def _can_judge(run: RunContext) -> bool:
    try:
        return not cast(run.setup, "scout").model.demo
    except StepFailed:
        return False
