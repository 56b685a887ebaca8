"""Runs a local instance's services, once the environment names all their servers."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from conclave.hosting.installation import SERVICES
from conclave.instance import first_models
from conclave.instance.home import Home, Instance
from conclave.instance.plan import Plan
from conclave.instance.processes import supervise
from conclave.instance.serving import configure_logging, migrate, open_port, run, serve
from conclave.stack.private import LOOPBACK


def run_services(home: Home, plan: Plan) -> None:
    configure_logging("WARNING")
    with open_port(LOOPBACK, plan.port) as listener:
        run(migrate())
        port = listener.getsockname()[1]
        while_ready = _published(home, plan, port, has_models=_find_models(plan))
        if plan.kafka:
            listener.close()
            supervise(home.folder, port, while_ready)
        else:
            run(serve(listener, SERVICES, while_ready))


def _find_models(plan: Plan) -> bool:
    """A temporary instance has no terminal: the command that needs a model makes the offer."""
    database_url = os.environ["CONCLAVE_DATABASE_URL"]
    if plan.temporary:
        return first_models.any_active(database_url)
    return first_models.offer(database_url, yes=plan.yes)


@contextmanager
def _published(home: Home, plan: Plan, port: int, *, has_models: bool) -> Iterator[None]:
    instance = Instance(
        url=f"http://{LOOPBACK}:{port}",
        temporary=plan.temporary,
        api_key=os.environ["CONCLAVE_ADMIN_KEY"],
        database_url=os.environ["CONCLAVE_DATABASE_URL"],
        had_models=has_models,
        pid=os.getpid(),
    )
    home.publish(instance)
    try:
        plan.on_ready(instance)
        yield
    finally:
        home.withdraw()
