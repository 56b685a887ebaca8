"""Checks of the sources of law that the environment names, and of the local copy."""

import asyncio
from datetime import UTC, date, datetime

from conclave.checkup.findings import Finding
from conclave.client import Client
from conclave.errors import ConclaveError
from conclave_scout.law.connection_test import try_service
from conclave_scout.law.services import LawServices, law_services
from conclave_scout.settings import read_settings
from conclave_shared.connection_tests.law import CopiedCode, LawService, LawStatus
from conclave_shared.network.http import create_http_client
from conclave_shared.values.calls import CallError

OLD_COPY_DAYS = 90
_NAMES: dict[LawService, str] = {
    "piste": "PISTE",
    "judilibre": "Judilibre",
    "eurlex": "EUR-Lex",
    "openlegi": "OpenLegi",
}


async def check_law_services() -> list[Finding]:
    """A service that is down is only a warning: references are then shown as not checked."""
    today = datetime.now(UTC).date()
    async with create_http_client() as http:
        services = law_services(http, read_settings(), today)
        return list(await asyncio.gather(*(_tried(services, name, today) for name in services.by_name)))


def check_local_copy() -> list[Finding]:
    """Asks the running instance. Says nothing if it does not answer, or to anyone but an administrator."""
    try:
        with Client() as client:
            status = LawStatus.model_validate(client.request("GET", "/api/v1/admin/law", timeout=15).json())
    except (ConclaveError, ValueError):
        return []
    if not (status.services or status.local_copy):
        advice = "`conclave law import` loads codes, with no key."
        return [Finding("warning", "Law", f"No source of law, so references are not looked up. {advice}")]
    return [_of_copy(code) for code in status.local_copy]


def _of_copy(code: CopiedCode) -> Finding:
    detail = f"{code.title}, {'whole' if code.whole else 'in part'}, as of {code.copy_date}."
    if (datetime.now(UTC).date() - code.copy_date).days > OLD_COPY_DAYS:
        return Finding("warning", "Law", f"{detail} Import a newer copy.")
    return Finding("ok", "Law", detail)


async def _tried(services: LawServices, name: LawService, today: date) -> Finding:
    try:
        return Finding("ok", _NAMES[name], f"It finds {(await try_service(services, name, today)).found}.")
    except CallError as error:
        refused = error.cause.code == "source_key_rejected"
        return Finding("failure" if refused else "warning", _NAMES[name], error.cause.message)
