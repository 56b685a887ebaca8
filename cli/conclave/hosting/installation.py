"""Brings the database and the topics up to date. Safe to repeat, and to run from several replicas at once."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from conclave_gateway.models.registry import prepare_registry
from conclave_gateway.rules.store import start_with
from conclave_shared.bus.topics import STAGES
from conclave_shared.configuration.prompts import register_prompts
from conclave_shared.stages.runtime import Runtime
from conclave_shared.stages.service import Service
from conclave_shared.store.migrate import apply_migrations, take_turn

GATEWAY = "gateway"
SERVICES = (GATEWAY, *STAGES)


def load_services(names: Sequence[str]) -> list[Service]:
    """Imports only those named, so that a process holds no other service's libraries."""
    return [import_module(f"conclave_{name}.service").SERVICE for name in names if name != GATEWAY]


async def install(runtime: Runtime, names: Sequence[str] = SERVICES) -> list[str]:
    """Returns the migrations applied. Raises SettingsError or BusError."""
    services = load_services(names)
    applied = await apply_migrations(runtime.database)
    async with runtime.database.transaction() as transaction:
        await take_turn(transaction)
        await start_with(transaction, runtime.settings.rules)
        shapes = {name: shape for service in services for name, shape in service.output_shapes.items()}
        for stage in STAGES:  # All of them: a run freezes every prompt, whichever service starts first.
            await register_prompts(transaction, stage, prompts_of(stage), shapes)
        for service in services:
            if service.register:
                await service.register(transaction)
    await runtime.bus.create_topics(runtime.topics.all)
    if GATEWAY in names:
        await _install_gateway(runtime)
    return applied


def prompts_of(stage: str) -> Path:
    return Path(import_module(f"conclave_{stage}").__path__[0]) / "prompts"


async def _install_gateway(runtime: Runtime) -> None:
    from conclave_gateway.accounts.store import adopt_admin_key

    if runtime.settings.admin_key:
        await adopt_admin_key(runtime.database, runtime.settings.admin_key.get_secret_value())
    await prepare_registry(runtime)
