"""Gives services a process: its event loop, its signals and its start-up errors."""

import asyncio
import gc
import os
import signal
import socket
import sys
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from contextlib import AbstractContextManager, closing
from typing import TypeVar

import psycopg
import uvloop
from psycopg.conninfo import conninfo_to_dict
from redis.asyncio.connection import parse_url

from conclave.errors import ConclaveError
from conclave.hosting.host import hosting, listen
from conclave.hosting.installation import install
from conclave.instance.ports import binding
from conclave_shared.bus.interface import BusError
from conclave_shared.environment.settings import Environment, Settings, SettingsError, read_environment
from conclave_shared.stages.runtime import open_runtime
from conclave_shared.store.database import Database, open_database

INTERRUPT_PATIENCE_SECONDS = 5
SWITCH_SECONDS = 0.0005
"""While a thread computes, the event loop waits this long after each system call. Python's own is 5 ms."""
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)

T = TypeVar("T")
E = TypeVar("E", bound=Environment)


def run(work: Coroutine[None, None, T]) -> T:
    """Run to the end, wording whatever an operator can put right as a `ConclaveError`."""
    try:
        with closing(work):
            check_addresses()
            sys.setswitchinterval(SWITCH_SECONDS)
            return uvloop.run(work)
    except (SettingsError, BusError) as error:
        raise ConclaveError(str(error)) from error
    except psycopg.OperationalError as error:
        cause = str(error).partition("\n")[0]
        raise ConclaveError(f"PostgreSQL is unavailable. Check CONCLAVE_DATABASE_URL. {cause}") from error


def with_database(url: str, use: Callable[[Database], Awaitable[T]]) -> T:
    async def connected() -> T:
        async with open_database(url, connections=1) as database:
            return await use(database)

    return run(connected())


def check_addresses() -> None:
    """The libraries' own messages would repeat the address, password included."""
    try:
        conninfo_to_dict(os.environ.get("CONCLAVE_DATABASE_URL", ""))
    except psycopg.ProgrammingError:
        raise ConclaveError(
            "CONCLAVE_DATABASE_URL must look like postgresql://user:password@host/name."
        ) from None
    try:
        parse_url(os.environ.get("CONCLAVE_REDIS_URL") or "redis://")
    except ValueError:
        raise ConclaveError("CONCLAVE_REDIS_URL must look like redis://:password@host:6379/0.") from None


def open_port(address: str, port: int) -> socket.socket:
    with binding(address, port):
        return listen(address, port)


def settings_of(shape: type[E]) -> E:
    try:
        return read_environment(shape)
    except SettingsError as error:
        raise ConclaveError(str(error)) from error


async def migrate() -> list[str]:
    async with open_runtime(read_environment(Settings)) as runtime:
        return await install(runtime)


async def serve(
    listener: socket.socket, names: Sequence[str], while_ready: AbstractContextManager[None]
) -> None:
    """Serve inside `while_ready` until a signal, then record the calls in flight.

    SIGTERM waits for them all. Ctrl-C waits a few seconds, and a second signal gives them up at once.
    """
    stopping = asyncio.Event()
    ready = False

    async def host() -> None:
        nonlocal ready
        async with hosting(read_environment(Settings), listener, names):
            ready = True
            _spare_the_collector()
            with while_ready:
                await stopping.wait()

    def stop(number: int) -> None:
        if stopping.is_set() or not ready:
            task.cancel()
        elif number != signal.SIGTERM:
            loop.call_later(INTERRUPT_PATIENCE_SECONDS, task.cancel)
        stopping.set()

    loop, task = asyncio.get_running_loop(), asyncio.create_task(host())
    for number in STOP_SIGNALS:
        loop.add_signal_handler(number, stop, number)
    await asyncio.wait([task])
    if not task.cancelled():
        task.result()


def _spare_the_collector() -> None:
    """A full collection stops the loop while it walks every object, most of which date from start-up."""
    gc.freeze()
