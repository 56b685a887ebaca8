"""Answers the settings page and `conclave doctor`: which sources of law there are, and whether they work."""

import time
from datetime import date

from conclave_scout.budget import TimeBudget, in_time
from conclave_scout.law import notices
from conclave_scout.law.copy import copied_codes
from conclave_scout.law.services import LawServices, law_services
from conclave_scout.settings import read_settings
from conclave_shared.connection_tests.law import LawService, LawStatus, LawTest, LawTestResult
from conclave_shared.jobs.model import StepFailed
from conclave_shared.law import courts
from conclave_shared.law.lookups import Target
from conclave_shared.stages.work import Work
from conclave_shared.values.calls import FREE, CallError

BUDGET_SECONDS = 24
SETTINGS: dict[LawService, str] = {
    "piste": "PISTE_CLIENT_ID, PISTE_CLIENT_SECRET",
    "judilibre": "JUDILIBRE_KEY",
    "eurlex": "CONCLAVE_EURLEX_URL",
    "openlegi": "OPENLEGI_TOKEN",
}
_LIABILITY = Target(kind="article", code="Code civil", number="1240")
_WELL_KNOWN: dict[LawService, Target] = {
    "piste": _LIABILITY,
    "openlegi": _LIABILITY,
    "judilibre": Target(kind="decision", court=courts.CASSATION, number="21-14.490"),
    "eurlex": Target(kind="eu_regulation", number="2016/679"),
}


async def law_status(work: Work) -> LawStatus:
    services = law_services(work.runtime.http, read_settings(), work.today)
    codes = await copied_codes(work.runtime.database)
    return LawStatus(services=tuple(services.by_name), local_copy=tuple(codes.values()))


async def law_test(work: Work) -> LawTestResult:
    services = law_services(work.runtime.http, read_settings(), work.today)
    try:
        return await try_service(services, LawTest.model_validate(work.claim.input).service, work.today)
    except CallError as error:
        raise StepFailed(error.cause) from None


async def try_service(services: LawServices, name: LawService, today: date) -> LawTestResult:
    """Looks a well-known text up, with no cache and no retry, so that a fault shows. Raises CallError."""
    if name not in services.by_name:
        raise CallError(notices.NOT_SET_UP(settings=SETTINGS[name]), bill=FREE)
    authority, target, started = services.by_name[name][0], _WELL_KNOWN[name], time.monotonic()
    finding = await in_time(
        TimeBudget(BUDGET_SECONDS), authority.service, lambda: authority.look_up(target, today)
    )
    if finding.status != "found":
        cause = notices.WELL_KNOWN_TEXT_MISSING(service=authority.service.name, reference=target.number)
        raise CallError(cause, bill=FREE)
    return LawTestResult(
        service=name, latency_ms=round((time.monotonic() - started) * 1000), found=finding.title
    )
