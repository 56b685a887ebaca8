"""The six services as six processes."""

import os
import signal
import sys
import time
from collections.abc import Sequence
from contextlib import AbstractContextManager
from pathlib import Path

from conclave.hosting.installation import GATEWAY, SERVICES
from conclave.instance.serving import STOP_SIGNALS
from conclave.stack.group import kept_alive, launched
from conclave.stack.private import LOOPBACK
from conclave.stack.probe import answers
from conclave.stack.server import Launch, Server

_POLL_SECONDS = 0.1


class ServiceProcess(Server):
    def __init__(self, home: Path, service: str, port: int | None) -> None:
        super().__init__(home / "services" / service, port)
        self.name = f"The {service} service"
        self._service = service

    def prepare(self) -> Launch:
        serve = ["serve", self._service, "--host", LOOPBACK, "--port", str(self.port)]
        command = [sys.executable, "-P", "-m", "conclave", *serve]
        environment = {"CONCLAVE_LOG_LEVEL": "warning", "CONCLAVE_LOG_FORMAT": "text", **os.environ}
        return Launch(command, Path.cwd(), environment, stop_signal=signal.SIGINT)

    def is_ready(self) -> bool:
        return answers(self.port, "/readyz")


def supervise(home: Path, port: int, while_ready: AbstractContextManager[None]) -> None:
    """Keep the services running until a signal, which they are left to obey as `conclave serve` does."""
    services = [ServiceProcess(home, name, port if name == GATEWAY else None) for name in SERVICES]
    with launched(services):
        with kept_alive(services):
            signals = _collect_signals()
            with while_ready:
                while not signals:
                    time.sleep(_POLL_SECONDS)
        _pass_on(signals, services)


def _collect_signals() -> list[int]:
    signals: list[int] = []
    for number in STOP_SIGNALS:
        signal.signal(number, lambda received, _: signals.append(received))
    return signals


def _pass_on(signals: list[int], services: Sequence[Server]) -> None:
    while any(service.is_running for service in services):
        if signals:
            number = signals.pop(0)
            for service in services:
                service.send_signal(number)
        time.sleep(_POLL_SECONDS)
