"""Real servers for the whole session, each on its own port and in its own folder.

A test that stops one starts it again; it comes back at the same address.
"""

import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from conclave.stack.kafka import Kafka
from conclave.stack.model import BuiltinModel
from conclave.stack.postgres import Postgres
from conclave.stack.redis import Redis

SMALLEST_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


@contextmanager
def temporary(server_type, **options):
    """Run a server in a folder that is deleted afterwards: `with temporary(Redis) as redis`."""
    with (
        tempfile.TemporaryDirectory(prefix="conclave-") as folder,
        server_type(Path(folder), **options) as server,
    ):
        yield server


@pytest.fixture(scope="session")
def postgres():
    with temporary(Postgres, durable=False) as server:
        yield server


@pytest.fixture(scope="session")
def redis_server():
    with temporary(Redis) as server:
        yield server


@pytest.fixture(scope="session")
def kafka():
    with temporary(Kafka) as server:
        yield server


@pytest.fixture(scope="session")
def builtin_model():
    """A real model. `builtin_model.environment()` gives the settings that point the services at it."""
    with temporary(BuiltinModel, model=SMALLEST_MODEL) as server:
        yield server
