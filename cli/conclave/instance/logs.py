"""What a process logs on stderr, and in which form."""

import logging
import os
from collections.abc import Mapping
from typing import TypeVar

from conclave.errors import ConclaveError
from conclave.hosting.installation import SERVICES
from conclave_shared.telemetry.logs import JsonFormatter, KafkaRepeats

_LEVELS = {"debug": logging.DEBUG, "info": logging.INFO, "warning": logging.WARNING, "error": logging.ERROR}
_FORMATS = {
    "json": JsonFormatter(),
    "text": logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"),
}
_PACKAGES = ("conclave", "conclave_shared", *(f"conclave_{name}" for name in SERVICES))

T = TypeVar("T")


def configure_logging(default_level: str, default_format: str = "text") -> None:
    level = _chosen("CONCLAVE_LOG_LEVEL", default_level, _LEVELS)
    handler = logging.StreamHandler()
    handler.setFormatter(_chosen("CONCLAVE_LOG_FORMAT", default_format, _FORMATS))
    handler.addFilter(KafkaRepeats())
    # Libraries stay at WARNING: below it they print addresses, which can hold keys.
    logging.basicConfig(level=max(logging.WARNING, level), handlers=[handler])
    for package in _PACKAGES:
        logging.getLogger(package).setLevel(level)


def _chosen(setting: str, default: str, choices: Mapping[str, T]) -> T:
    name = (os.environ.get(setting) or default).lower()
    if name not in choices:
        raise ConclaveError(f"{setting} must be one of {', '.join(choices)}.")
    return choices[name]
