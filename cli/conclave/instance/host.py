"""Runs the instance of a data folder, whose host lock the caller holds."""

import os
import signal

from conclave.instance.home import Home
from conclave.instance.plan import Plan
from conclave.stack.group import kept_alive, launched
from conclave.stack.local import missing_servers


def host(home: Home, plan: Plan) -> None:
    """Return after a signal, when everything that was started has ended."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.default_int_handler)
    servers = missing_servers(home.folder, os.environ, kafka=plan.kafka, builtin_model=plan.builtin_model)
    with launched(servers):
        # The slowest import of all, so it loads while the servers start.
        from conclave.instance.services import run_services

        with kept_alive(servers):
            for server in servers:
                os.environ.update(server.environment())
            os.environ["CONCLAVE_ADMIN_KEY"] = home.admin_key()
            os.environ["CONCLAVE_HOME"] = str(home.folder)  # So that the gateway can tell when it is full.
            run_services(home, plan)
