"""Checks of the servers that the environment names."""

import asyncio
import os
from collections.abc import Awaitable, Callable

import httpx
import psycopg
from redis.asyncio import Redis
from redis.exceptions import RedisError

from conclave.checkup.findings import Finding
from conclave.client import Client
from conclave.errors import ConclaveError
from conclave.instance.home import Home
from conclave.stack.local import needs_builtin_model
from conclave.stack.model_files import is_fetched
from conclave_shared.bus.interface import BusError
from conclave_shared.bus.kafka import KafkaBus
from conclave_shared.environment.settings import Settings
from conclave_shared.llm.client import ModelClient
from conclave_shared.llm.servers import Server
from conclave_shared.network.http import create_http_client
from conclave_shared.store.database import open_database
from conclave_shared.values.calls import CallError

CHECK_SECONDS = 15
_FAULTS = (ConclaveError, BusError, CallError, RedisError, psycopg.Error, httpx.HTTPError, OSError)


async def check_servers(settings: Settings) -> list[Finding]:
    checks = [
        _own("PostgreSQL", "CONCLAVE_DATABASE_URL", lambda: _postgres(settings)),
        _own("Redis", "CONCLAVE_REDIS_URL", lambda: _redis(settings)),
        _own("Kafka", "CONCLAVE_KAFKA_BOOTSTRAP", lambda: _kafka(settings)),
        *(_tried("Models", _models(server)) for server in settings.servers),
    ]
    return list(await asyncio.gather(*checks))


def check_builtin_model() -> Finding | None:
    if not needs_builtin_model(os.environ):
        return None
    name = os.environ.get("CONCLAVE_BUILTIN_MODEL")
    if not name:
        advice = "For real work, set OPENROUTER_API_KEY, CONCLAVE_LLM_URL or CONCLAVE_BUILTIN_MODEL."
        return Finding("warning", "Models", f"Only the built-in, demonstration-size model. {advice}")
    try:
        state = "on this machine" if is_fetched(name) else "fetched at the next start"
    except ConclaveError as error:
        return Finding("failure", "Models", str(error))
    return Finding("ok", "Models", f"{name}, {state}.")


def has_instance() -> bool:
    return bool(os.environ.get("CONCLAVE_URL") or Home().running_instance())


def check_instance() -> Finding:
    if not has_instance():
        return Finding("ok", "Instance", "None is running. `conclave up` starts one.")
    try:
        with Client() as client:
            client.request("GET", "/readyz", timeout=CHECK_SECONDS)
            account = client.request("GET", "/api/v1/me", timeout=CHECK_SECONDS).json()
    except (ConclaveError, ValueError) as error:
        return Finding("failure", "Instance", str(error))
    return Finding("ok", "Instance", f"{client.url} is ready, and knows you as {account.get('email')}.")


async def _own(subject: str, setting: str, check: Callable[[], Awaitable[str]]) -> Finding:
    if not os.environ.get(setting):
        return Finding("ok", subject, f"Started for you when needed, unless you set {setting}.")
    return await _tried(subject, check())


async def _tried(subject: str, check: Awaitable[str]) -> Finding:
    try:
        return Finding("ok", subject, await asyncio.wait_for(check, CHECK_SECONDS))
    except TimeoutError:
        return Finding("failure", subject, f"No answer in {CHECK_SECONDS} s.")
    except _FAULTS as error:
        return Finding("failure", subject, " ".join(str(error).split()) or type(error).__name__)


async def _postgres(settings: Settings) -> str:
    async with open_database(settings.database_url.get_secret_value(), connections=1) as database:
        return f"Version {(await database.one('SHOW server_version'))['server_version']} answers."


async def _redis(settings: Settings) -> str:
    async with Redis.from_url(settings.redis_url.get_secret_value()) as redis:
        await redis.ping()
    return "It answers."


async def _kafka(settings: Settings) -> str:
    bus = KafkaBus(settings.kafka_bootstrap or "", settings)
    await bus.connect()
    await bus.close()
    return "It answers."


async def _models(server: Server) -> str:
    async with create_http_client() as http:
        models = await ModelClient(http, [server]).catalogue(server.kind, server.name)
        if server.kind == "openrouter":
            # Its list of models is public, and so says nothing of the key.
            key = await http.get(
                f"{server.url.rstrip('/')}/key", headers={"Authorization": f"Bearer {server.token}"}
            )
            if key.status_code == 401:
                raise ConclaveError("OpenRouter refuses OPENROUTER_API_KEY.")
    if not models:
        raise ConclaveError(f"{server.label} lists no model.")
    unlisted = [model.id for model in models if model.unlisted]
    believed = f" Declared and not listed: {', '.join(unlisted)}." if unlisted else ""
    return f"{server.label} lists {len(models) - len(unlisted)}.{believed}"
