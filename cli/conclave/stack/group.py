"""Servers that start side by side, come back if they die, and stop together."""

import logging
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from conclave.errors import ConclaveError
from conclave.stack.server import Server

WATCH_SECONDS = 0.5
MAX_RESTART_PAUSE_SECONDS = 30

log = logging.getLogger(__name__)


@contextmanager
def launched(servers: Sequence[Server]) -> Iterator[None]:
    """They may still be starting inside the block, and have all ended after it."""
    try:
        for server in servers:
            server.launch()
        yield
    finally:
        for server in servers:
            server.ask_to_stop()
        for server in servers:
            server.stop()


@contextmanager
def kept_alive(servers: Sequence[Server]) -> Iterator[None]:
    """Wait until all are ready, then restart any that ends inside the block."""
    for server in servers:
        server.wait_until_ready()
    done = threading.Event()
    watchers = [threading.Thread(target=_watch, args=(server, done)) for server in servers]
    for watcher in watchers:
        watcher.start()
    try:
        yield
    finally:
        done.set()
        for watcher in watchers:
            watcher.join()


def _watch(server: Server, done: threading.Event) -> None:
    pause, launched_at = WATCH_SECONDS, time.monotonic()
    while not done.wait(WATCH_SECONDS):
        if server.is_running:
            continue
        died_young = time.monotonic() - launched_at < MAX_RESTART_PAUSE_SECONDS
        pause = min(2 * pause, MAX_RESTART_PAUSE_SECONDS) if died_young else WATCH_SECONDS
        log.warning("%s has ended and will be restarted. See %s", server.name, server.log)
        if not done.wait(pause):
            launched_at = time.monotonic()
            try:
                server.launch()
            except (ConclaveError, OSError) as error:
                log.error("%s", error)
