"""Runs a local instance's services, once the environment names all their servers."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from conclave.hosting.installation import SERVICES
from conclave.instance import first_models
from conclave.instance.home import Home, Instance
from conclave.instance.logs import configure_logging
from conclave.instance.plan import Plan
from conclave.instance.processes import supervise
from conclave.instance.serving import migrate, open_port, run, serve, with_database
from conclave.stack.local import needs_builtin_model
from conclave.stack.private import LOOPBACK
from conclave_gateway.accounts.links import first_admin_link


def run_services(home: Home, plan: Plan) -> None:
    configure_logging("WARNING")
    with open_port(LOOPBACK, plan.port) as listener:
        run(migrate())
        port = listener.getsockname()[1]
        while_ready = _published(home, plan, _set_up(plan, f"http://{LOOPBACK}:{port}"))
        if plan.kafka:
            listener.close()
            supervise(home.folder, port, while_ready)
        else:
            run(serve(listener, SERVICES, while_ready))


def _set_up(plan: Plan, url: str) -> Instance:
    """A temporary instance has no terminal: the command that needs a model proposes them itself."""
    database_url = os.environ["CONCLAVE_DATABASE_URL"]
    if plan.temporary:
        had_models, link = first_models.any_active(database_url), None
    else:
        had_models = first_models.offer(database_url, yes=plan.yes)
        public_url = os.environ.get("CONCLAVE_PUBLIC_URL") or url
        link = with_database(database_url, lambda database: first_admin_link(database, public_url))
    return Instance(
        url=url,
        temporary=plan.temporary,
        api_key=os.environ["CONCLAVE_ADMIN_KEY"],
        database_url=database_url,
        had_models=had_models,
        pid=os.getpid(),
        first_admin_link=link.url if link else None,
        without_model=not plan.builtin_model and needs_builtin_model(os.environ),
    )


@contextmanager
def _published(home: Home, plan: Plan, instance: Instance) -> Iterator[None]:
    home.publish(instance)
    try:
        plan.on_ready(instance)
        yield
    finally:
        home.withdraw()
