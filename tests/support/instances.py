"""Whole instances on real servers: embedded in the test's own process, or one process per service."""

import asyncio
import os
import signal
import subprocess
import sys
from contextlib import AsyncExitStack, asynccontextmanager
from uuid import uuid4

import httpx

from conclave.hosting.host import hosting, listen
from conclave.hosting.installation import SERVICES
from conclave_gateway.accounts.store import create_account, issue_key
from conclave_shared.environment.settings import Settings
from conclave_shared.store.database import open_database
from tests.fakes.provider import CHAT_MODELS
from tests.support.api import Api, eventually

ADMIN_KEY = "admin-key-for-tests"


def environment(postgres, redis_server, provider, **overrides):
    """An instance's own database and topics. `lease_seconds=2` sets CONCLAVE_LEASE_SECONDS."""
    values = {
        "database_url": postgres.create_database(),
        "redis_url": redis_server.url,
        "topic_prefix": f"test-{uuid4().hex[:8]}",
        "topic_partitions": 2,
        "OPENROUTER_API_KEY": provider.key,
        "openrouter_url": provider.url,
        "models": ",".join(CHAT_MODELS),
        "admin_key": ADMIN_KEY,
        "rules": "reference",
        # Empty counts as unset: a developer's own keys must not reach a test.
        **dict.fromkeys(("EXA_API_KEY", "OPENLEGI_TOKEN", "searxng_url", "llm_url", "kafka_bootstrap"), ""),
        **dict.fromkeys(("PISTE_CLIENT_ID", "PISTE_CLIENT_SECRET", "JUDILIBRE_KEY", "eurlex_url"), ""),
        "llm_servers": "",
        "outage_patience_seconds": "",  # A running embedded instance has put its own in the environment.
        **overrides,
    }
    return {
        name if name.isupper() else f"CONCLAVE_{name.upper()}": str(value)
        for name, value in values.items()
        if value is not None
    }


def settings_from(variables):
    return Settings(**{name.removeprefix("CONCLAVE_").lower(): value for name, value in _known(variables)})


def _known(variables):
    fields = Settings.model_fields
    return [
        item for item in variables.items() if item[1] and item[0].removeprefix("CONCLAVE_").lower() in fields
    ]


class Instance:
    """`admin` is the first administrator's client, and `database` a way in for what has no route."""

    def __init__(self, url, database, stack):
        self.url, self.database, self._stack = url, database, stack
        self.admin = self.client(ADMIN_KEY)

    def client(self, key=None):
        api = Api(self.url, key)
        self._stack.push_async_callback(api.aclose)
        return api

    async def user(self, email=None, **rights):
        """A new account's client; its `account` is the account. Rights: admin, pending, events."""
        account = await create_account(self.database, email or f"{uuid4().hex[:12]}@example.org", **rights)
        api = self.client(await issue_key(self.database, account.id, "test"))
        api.account = account
        return api


@asynccontextmanager
async def embedded(variables, services=SERVICES):
    """A service that reads settings of its own finds them in `os.environ` for the length of the block."""
    before = dict(os.environ)
    async with AsyncExitStack() as stack:
        stack.callback(lambda: (os.environ.clear(), os.environ.update(before)))
        os.environ.update(variables)
        listener = stack.enter_context(listen("127.0.0.1", 0))
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        runtime = await stack.enter_async_context(hosting(settings_from(variables), listener, services))
        instance = Instance(url, runtime.database, stack)
        instance.runtime = runtime
        yield instance


class ServiceProcess:
    def __init__(self, name, variables, port=None):
        self.name, self.port = name, port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        command = [
            sys.executable,
            "-m",
            "conclave",
            "serve",
            name,
            "--host",
            "127.0.0.1",
            "--port",
            str(self.port),
        ]
        self.process = subprocess.Popen(command, env=os.environ | variables, stdin=subprocess.DEVNULL)

    async def ready(self):
        async with httpx.AsyncClient(trust_env=False, verify=False) as http:

            async def answers():
                assert self.process.poll() is None, f"{self.name} exited with {self.process.returncode}"
                try:
                    return (await http.get(f"{self.url}/readyz")).is_success
                except httpx.TransportError:
                    return False

            await eventually(answers, seconds=150)
        return self

    def send(self, number):
        self.process.send_signal(number)

    async def end(self, number=signal.SIGKILL):
        self.send(number)
        return await asyncio.to_thread(self.process.wait)


class Cluster(Instance):
    """`await cluster.service("roles").end()` is a kill -9; `await cluster.start("roles")` adds a replica."""

    def __init__(self, variables, database, stack):
        self.variables, self.processes, self._gateway_port = variables, [], free_port()
        super().__init__(f"http://127.0.0.1:{self._gateway_port}", database, stack)

    def running(self, name):
        return [each for each in self.processes if each.name == name and each.process.poll() is None]

    def service(self, name):
        return self.running(name)[0]

    def spawn(self, name, **variables):
        port = self._gateway_port if name == "gateway" and not self.running(name) else None
        self.processes.append(ServiceProcess(name, self.variables | variables, port))
        return self.processes[-1]

    async def start(self, name, **variables):
        return await self.spawn(name, **variables).ready()

    async def restore(self, services=SERVICES):
        """Leaves exactly one process of each service."""
        for name in services:
            for extra in self.running(name)[1:]:
                await extra.end()
        await asyncio.gather(*(self.start(name) for name in services if not self.running(name)))


@asynccontextmanager
async def cluster(variables, services=SERVICES):
    async with AsyncExitStack() as stack:
        database = await stack.enter_async_context(open_database(variables["CONCLAVE_DATABASE_URL"], 2))
        instance = Cluster(variables, database, stack)
        try:
            await instance.restore(services)
            yield instance
        finally:
            await asyncio.gather(*(each.end() for each in instance.processes))


def free_port():
    with listen("127.0.0.1", 0) as listener:
        return listener.getsockname()[1]
