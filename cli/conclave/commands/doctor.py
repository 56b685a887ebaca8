"""Check this machine and the settings, and say how to put right what is wrong."""

import logging
from collections.abc import Iterator
from itertools import chain
from typing import Annotated

import typer
from pydantic import SecretStr

from conclave.checkup.findings import Finding
from conclave.checkup.law import check_law_services, check_local_copy
from conclave.checkup.live import attempt, plan, total
from conclave.checkup.machine import check_machine
from conclave.checkup.servers import check_builtin_model, check_instance, check_servers, has_instance
from conclave.errors import ConclaveError
from conclave.instance.serving import run
from conclave.terminal import confirm, show, tell
from conclave_scout.settings import read_settings
from conclave_shared.environment.settings import Settings, SettingsError, read_environment

_STYLES = {"ok": None, "warning": "yellow", "failure": "red"}


class _LocalSettings(Settings):
    database_url: SecretStr = SecretStr("")
    redis_url: SecretStr = SecretStr("")


def command(
    live: Annotated[bool, typer.Option("--live", help="Also make one small paid call of each kind.")] = False,
    model: Annotated[
        list[str] | None,
        typer.Option(metavar="ID", help="A model for --live. Repeatable. By default, CONCLAVE_MODELS."),
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Accept the cost of --live.")] = False,
) -> None:
    if model and not live:
        raise typer.BadParameter("it needs --live", param_hint="--model")
    logging.disable()
    verdicts = set()
    for finding in chain(_findings(), _live(model or [], yes=yes) if live else ()):
        show(f"{finding.verdict:9}{finding.subject:12}{finding.detail}", _STYLES[finding.verdict])
        verdicts.add(finding.verdict)
    if "failure" in verdicts:
        raise typer.Exit(1)


def _findings() -> Iterator[Finding]:
    yield (instance := check_instance())
    if instance.verdict == "ok" and has_instance():
        yield from check_local_copy()
    try:
        yield from run(check_servers(read_environment(_LocalSettings)))
        yield from run(check_law_services())
    except (SettingsError, ConclaveError) as error:
        yield Finding("failure", "Settings", str(error))
    if builtin := check_builtin_model():
        yield builtin
    yield from check_machine()


def _live(named: list[str], *, yes: bool) -> Iterator[Finding]:
    try:
        settings, scout = read_environment(_LocalSettings), read_settings()
        planned = run(plan(settings, scout, named or settings.model_ids))
    except (SettingsError, ConclaveError) as error:
        yield Finding("failure", "Live", str(error))
        return
    if not planned.trials:
        yield Finding("failure", "Live", "Nothing to try: no model server answers, and no search is set.")
        return
    tell(f"\n{planned.quote}", "bold")
    if not (yes or confirm("Make these calls?")):
        yield Finding("failure", "Live", "Nothing was tried. Accept the cost with --yes.")
        return
    bills = []
    for trial in planned.trials:
        finding, bill = run(attempt(settings, trial))
        bills.append(bill)
        yield finding
    yield from planned.left_out
    yield total(bills)
