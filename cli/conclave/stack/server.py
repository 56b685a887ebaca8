"""A child process that can be started, awaited and stopped, and never outlives its parent."""

import fcntl
import json
import os
import signal
import subprocess
import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any, Self

from conclave.errors import ConclaveError
from conclave.stack import tether
from conclave.stack.private import free_port

START_TIMEOUT_SECONDS = 180
MAX_LOG_BYTES = 10_000_000
_POLL_SECONDS = 0.03


def bare_environment() -> dict[str, str]:
    """Enough to run a program, and none of the user's keys."""
    return {"PATH": os.environ.get("PATH", os.defpath), "LC_ALL": "C"}


def open_log(path: Path) -> IO[bytes]:
    if path.exists() and path.stat().st_size > MAX_LOG_BYTES:
        path.replace(path.with_suffix(".old"))
    return path.open("ab")


@dataclass(frozen=True)
class Launch:
    command: Sequence[str | Path]
    folder: Path
    environment: Mapping[str, str] = field(default_factory=bare_environment)
    identity: Mapping[str, Any] = field(default_factory=dict)
    stop_signal: int = signal.SIGTERM
    grace_seconds: float = 15


class Server(ABC):
    """Keeps its files and its log in `folder`, and the same port from one start to the next."""

    name: str

    def __init__(self, folder: Path, port: int | None = None) -> None:
        self.folder = folder.absolute()
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.log = self.folder / "server.log"
        self.port = port or free_port()
        self._tether: subprocess.Popen[bytes] | None = None

    @abstractmethod
    def prepare(self) -> Launch:
        """Fetch and initialise whatever is missing, and say how to run the server."""

    @abstractmethod
    def is_ready(self) -> bool: ...

    def environment(self) -> dict[str, str]:
        """The settings that point the services at this server, once it is ready."""
        return {}

    @property
    def is_running(self) -> bool:
        return self._tether is not None and self._tether.poll() is None

    @property
    def pid(self) -> int | None:
        """Of the process that holds the server as its child."""
        return self._tether.pid if self._tether else None

    def start(self) -> None:
        """Return once the server answers. Raises `ConclaveError`, quoting its log, if it never does."""
        self.launch()
        self.wait_until_ready()

    def launch(self) -> None:
        """Start the server, unless it is running, without waiting for it."""
        if self.is_running:
            return
        self.stop()
        with (self.folder / "server.lock").open("w") as lock:
            # The tether inherits the lock, so this waits for the server of a parent that was just killed.
            fcntl.flock(lock, fcntl.LOCK_EX)
            self._tether = self._spawn(self.prepare(), lock)

    def wait_until_ready(self) -> None:
        deadline = time.monotonic() + START_TIMEOUT_SECONDS
        while not self.is_ready():
            if not self.is_running or time.monotonic() > deadline:
                self.stop()
                raise ConclaveError(f"{self.name} did not start. {self.log} ends with:\n{self._log_tail()}")
            time.sleep(_POLL_SECONDS)

    def send_signal(self, number: int) -> None:
        if self._tether:
            self._tether.send_signal(number)

    def ask_to_stop(self) -> None:
        if self._tether and self._tether.stdin:
            self._tether.stdin.close()

    def stop(self) -> None:
        self.ask_to_stop()
        if self._tether:
            self._tether.wait()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def _spawn(self, launch: Launch, lock: IO[str]) -> subprocess.Popen[bytes]:
        orders = {
            "identity": launch.identity,
            "stop_signal": launch.stop_signal,
            "grace_seconds": launch.grace_seconds,
        }
        with open_log(self.log) as log:
            return subprocess.Popen(
                [sys.executable, "-I", "-S", tether.__file__, json.dumps(orders), *launch.command],
                cwd=launch.folder,
                env=launch.environment,
                stdin=subprocess.PIPE,
                stdout=log,
                stderr=log,
                pass_fds=[lock.fileno()],
                # Ctrl-C then reaches the parent alone, which stops its servers in order.
                start_new_session=True,
            )

    def _log_tail(self) -> str:
        return "\n".join(self.log.read_text(errors="replace").splitlines()[-12:])
