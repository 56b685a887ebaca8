"""Bring the database, the prompts and the Kafka topics up to date."""

import os

from conclave.errors import ConclaveError
from conclave.instance.guest import database
from conclave.instance.logs import configure_logging
from conclave.instance.serving import migrate, run
from conclave.terminal import show


def command() -> None:
    configure_logging("WARNING")
    if os.environ.get("CONCLAVE_KAFKA_BOOTSTRAP") and not os.environ.get("CONCLAVE_DATABASE_URL"):
        # This is a deployment: migrating a database started on the spot would only look like success.
        raise ConclaveError("CONCLAVE_DATABASE_URL is not set.")
    with database() as url:
        os.environ["CONCLAVE_DATABASE_URL"] = url
        # The settings require an address, although a migration never opens Redis.
        os.environ["CONCLAVE_REDIS_URL"] = os.environ.get("CONCLAVE_REDIS_URL") or "redis://localhost"
        applied = run(migrate())
    for name in applied:
        show(f"Applied {name}")
    show("Up to date.")
