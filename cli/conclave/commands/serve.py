"""Run one service, on your own Kafka, PostgreSQL and Redis."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from conclave.errors import ConclaveError
from conclave.hosting.installation import SERVICES
from conclave.instance.logs import configure_logging
from conclave.instance.serving import open_port, run, serve, settings_of
from conclave_shared.environment.settings import Settings

log = logging.getLogger(__name__)


def command(
    service: Annotated[str, typer.Argument(help=f"One of {', '.join(SERVICES)}.")],
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "0.0.0.0",
    port: Annotated[int, typer.Option(min=0, max=65535, help="For the API, or for the probes.")] = 8000,
) -> None:
    if service not in SERVICES:
        raise typer.BadParameter(f"choose one of {', '.join(SERVICES)}.", param_hint="SERVICE")
    if not os.environ.get("CONCLAVE_KAFKA_BOOTSTRAP"):
        raise ConclaveError(
            "CONCLAVE_KAFKA_BOOTSTRAP is not set, and a service on its own needs Kafka. "
            "`conclave up` runs all of them without it."
        )
    configure_logging("INFO", "json")
    if not settings_of(Settings).servers and service != "consolidator":
        log.warning("Neither OPENROUTER_API_KEY nor CONCLAVE_LLM_URL is set: every model call will fail")
    with open_port(host, port) as listener:
        run(serve(listener, [service], _logged(service, listener.getsockname()[1])))


@contextmanager
def _logged(service: str, port: int) -> Iterator[None]:
    log.info("%s is serving on port %d", service, port)
    yield
    log.info("%s is stopping once its calls in flight are recorded", service)
