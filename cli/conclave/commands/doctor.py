"""Check this machine and the settings, and say how to put right what is wrong."""

import logging
from collections.abc import Iterator

import typer
from pydantic import SecretStr

from conclave.checkup.findings import Finding
from conclave.checkup.law import check_law_services, check_local_copy
from conclave.checkup.machine import check_machine
from conclave.checkup.servers import check_builtin_model, check_instance, check_servers, has_instance
from conclave.errors import ConclaveError
from conclave.instance.serving import run
from conclave.terminal import show
from conclave_shared.environment.settings import Settings, SettingsError, read_environment

_STYLES = {"ok": None, "warning": "yellow", "failure": "red"}


class _LocalSettings(Settings):
    database_url: SecretStr = SecretStr("")
    redis_url: SecretStr = SecretStr("")


def command() -> None:
    logging.disable()
    verdicts = set()
    for finding in _findings():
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
