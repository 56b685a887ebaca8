"""How a command gets an instance: the one named, the one running, or one started for the occasion."""

import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO

from conclave.client import Client
from conclave.errors import ConclaveError
from conclave.instance.home import POLL_SECONDS, Home, Instance
from conclave.instance.locks import share, try_lock
from conclave.instance.plan import WITHOUT_MODEL
from conclave.terminal import tell


@contextmanager
def connect(*, yes: bool | None = None, builtin_model: bool = True) -> Iterator[Client]:
    """A command that calls models passes its `--yes`: if none is active, a first set is then proposed."""
    if os.environ.get("CONCLAVE_URL"):
        with Client() as client:
            yield client
        return
    with _local_instance(Home(), builtin_model=builtin_model) as instance:
        if yes is not None and not instance.had_models:
            from conclave.instance.first_models import offer

            if not offer(instance.database_url, yes=yes):
                raise ConclaveError("No model is active.")
        with Client(instance.url, os.environ.get("CONCLAVE_API_KEY") or instance.api_key) as client:
            yield client


@contextmanager
def database() -> Iterator[str]:
    """The URL of the instance's database. With no instance running, only PostgreSQL is started."""
    if url := os.environ.get("CONCLAVE_DATABASE_URL"):
        yield url
        return
    from conclave.stack.postgres import Postgres

    home = Home()
    with _visiting(home), home.host_lock() as host_lock:
        if instance := home.find_or_claim(host_lock):
            yield instance.database_url
        else:
            with Postgres(home.folder / "postgres") as postgres:
                yield postgres.url


@contextmanager
def _local_instance(home: Home, *, builtin_model: bool) -> Iterator[Instance]:
    """One that has no model server cannot gain one, so a command that needs it waits its turn outside."""
    while True:
        with _visiting(home):
            instance = _find_or_start(home, [] if builtin_model else [WITHOUT_MODEL])
            if not (builtin_model and instance.without_model):
                yield instance
                return
        tell("· Waiting for another command, which started Conclave with no model, to end", "dim")
        _wait_for_end(instance)


@contextmanager
def _visiting(home: Home) -> Iterator[None]:
    """The last command to leave a temporary instance ends it."""
    with home.guest_lock() as guests:
        share(guests)
        try:
            yield
        finally:
            if try_lock(guests) and (instance := home.running_instance()) and instance.temporary:
                _end(instance)


def _find_or_start(home: Home, arguments: list[str]) -> Instance:
    with home.host_lock() as host_lock:
        return home.find_or_claim(host_lock) or _start_temporary(home, host_lock, arguments)


def _start_temporary(home: Home, host_lock: IO[str], arguments: list[str]) -> Instance:
    process = subprocess.Popen(
        [sys.executable, "-P", "-m", "conclave.instance.temporary", *arguments],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        errors="replace",
        pass_fds=[host_lock.fileno()],
        start_new_session=True,
    )
    threading.Thread(target=process.wait, daemon=True).start()
    assert process.stdout
    with process.stdout:
        failure = process.stdout.read().strip()
    if instance := home.running_instance():
        return instance
    raise ConclaveError(failure or "Conclave ended while it was starting.")


def _end(instance: Instance) -> None:
    with suppress(ProcessLookupError):
        os.kill(instance.pid, signal.SIGINT)
    _wait_for_end(instance)


def _wait_for_end(instance: Instance) -> None:
    while instance.is_running:
        time.sleep(POLL_SECONDS)
