"""Run Conclave on this machine, web app and API, until Ctrl-C."""

import os
import time
from contextlib import suppress
from typing import IO, Annotated

import typer

from conclave.errors import ConclaveError
from conclave.instance.home import POLL_SECONDS, Home, Instance
from conclave.instance.host import host
from conclave.instance.plan import Plan
from conclave.instance.ports import check_free
from conclave.terminal import show, tell


def command(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes a free one.")] = 8000,
    kafka: Annotated[bool, typer.Option("--kafka", help="Run six processes on Apache Kafka.")] = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Accept the proposed models.")] = False,
) -> None:
    home = Home()
    with home.host_lock() as host_lock, suppress(KeyboardInterrupt):
        _claim(home, host_lock)
        check_free(port)
        host(home, Plan(on_ready=lambda instance: _greet(home, instance), port=port, kafka=kafka, yes=yes))


def _claim(home: Home, host_lock: IO[str]) -> None:
    while instance := home.find_or_claim(host_lock):
        if not instance.temporary:
            raise ConclaveError(f"Conclave is already running at {instance.url} (process {instance.pid}).")
        tell("Waiting for another conclave command to finish with this data folder.")
        while instance.is_running:
            time.sleep(POLL_SECONDS)


def _greet(home: Home, instance: Instance) -> None:
    show(f"Conclave is ready at {instance.url}", "bold")
    if instance.first_admin_link:
        show(f"Create the administrator's account with this one-time link: {instance.first_admin_link}")
    if bootstrap := os.environ.get("CONCLAVE_KAFKA_BOOTSTRAP"):
        show(f"Kafka is at {bootstrap}")
    tell(f"Data, logs and the administrator's API key: {home.folder}")
    if os.environ.get("CONCLAVE_LLM_DEMO") == "true":
        tell("The model is demonstration-size. For real work, set OPENROUTER_API_KEY or CONCLAVE_LLM_URL.")
    tell("Ctrl-C stops it.")
