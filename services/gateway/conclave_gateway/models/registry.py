"""Keeps the table of models in step with the servers, at start and on request."""

import logging
from collections.abc import Sequence

from conclave_gateway.models.aliases import without_aliases
from conclave_gateway.models.starter import starter_set
from conclave_shared.environment.settings import SettingsError
from conclave_shared.llm.models import ModelSpec
from conclave_shared.llm.servers import Server
from conclave_shared.stages.runtime import Runtime
from conclave_shared.store.database import Session, jsonb
from conclave_shared.values.calls import CallError

log = logging.getLogger(__name__)

# When two servers offer one id, the operator's own server keeps it.
_UPSERT = """
INSERT INTO models (id, server, spec)
SELECT DISTINCT ON (spec->>'id') spec->>'id', %(server)s, spec FROM jsonb_array_elements(%(specs)s) spec
ON CONFLICT (id) DO UPDATE
SET server = excluded.server, spec = excluded.spec, listed = true, synced_at = now()
WHERE models.server = excluded.server OR excluded.server = 'compatible' OR NOT models.listed
"""
# Models stored before servers had names have no such field.
_SERVER = "server || ' ' || coalesce(spec->>'server_name', '')"
_LISTED = f"SELECT id, active FROM models WHERE listed AND {_SERVER} = %(key)s"
_UNLIST_ABSENT = f"UPDATE models SET listed = false WHERE {_SERVER} = %(key)s AND id <> ALL(%(ids)s)"
_UNLIST_UNSERVED = f"UPDATE models SET listed = false WHERE listed AND {_SERVER} <> ALL(%(keys)s)"
# An entry stored before reasoning efforts were read is out of date.
_OPENROUTER_KNOWN = (
    "SELECT id FROM models WHERE listed AND server = 'openrouter' AND spec ? 'efforts' LIMIT 1"
)
_ADOPT_EMBEDDING_MODEL = """
UPDATE model_settings
SET embedding_model = (SELECT min(id) FROM models WHERE id = ANY(%(ids)s) AND spec->>'kind' = 'embedding')
WHERE embedding_model IS NULL
"""


async def sync_server(runtime: Runtime, server: Server) -> int:
    """Returns how many models the server lists. New ones arrive off; an empty list changes nothing.

    Raises CallError, having changed nothing.
    """
    offered = await runtime.models.catalogue(server.kind, server.name)
    active = [name for name, is_on in (await switches(runtime.database, server)).items() if is_on]
    specs = without_aliases(offered, {*active, *map(server.registry_id, server.declared)})
    if unlisted := [spec.id for spec in specs if spec.unlisted]:
        log.warning("%s does not list %s: CONCLAVE_MODELS is believed", server.label, ", ".join(unlisted))
    if specs:
        ids = [spec.id for spec in specs]
        params = {"server": server.kind, "key": _key(server), "specs": jsonb(specs), "ids": ids}
        async with runtime.database.transaction() as transaction:
            await transaction.execute(_UPSERT, params)
            await transaction.execute(_UNLIST_ABSENT, params)
    return len(specs)


async def switches(session: Session, server: Server) -> dict[str, bool]:
    """Whether each model that the server lists is active."""
    return {row["id"]: row["active"] for row in await session.rows(_LISTED, {"key": _key(server)})}


def _key(server: Server) -> str:
    return f"{server.kind} {server.name}"


async def listed_models(session: Session) -> list[ModelSpec]:
    rows = await session.rows("SELECT spec FROM models WHERE listed ORDER BY id")
    return [ModelSpec.model_validate(row["spec"]) for row in rows]


async def activate(session: Session, model_ids: Sequence[str]) -> None:
    params = {"ids": list(model_ids)}
    await session.execute("UPDATE models SET active = true WHERE id = ANY(%(ids)s)", params)
    await session.execute(_ADOPT_EMBEDDING_MODEL, params)


def propose(catalogue: Sequence[ModelSpec]) -> list[ModelSpec]:
    """A first set of models for an instance that has none."""
    hosted = starter_set([model for model in catalogue if model.server == "openrouter"])
    return hosted or starter_set([model for model in catalogue if model.server == "compatible"])


async def prepare_registry(runtime: Runtime) -> None:
    """Follows the configured servers at start, and switches on a first set where the choice is made."""
    servers = runtime.settings.servers
    if not servers:
        return
    await runtime.database.execute(_UNLIST_UNSERVED, {"keys": list(map(_key, servers))})
    known = await runtime.database.rows(_OPENROUTER_KNOWN)
    first_run = not (await runtime.setups.current()).models
    stale = [s for s in servers if first_run or s.kind == "compatible" or not known]
    failures = [failure for server in stale if (failure := await _try_sync(runtime, server))]
    if not (await runtime.setups.current()).models:
        catalogue = await listed_models(runtime.database)
        await activate(runtime.database, _first_models(catalogue, runtime.settings.model_ids, failures))


async def _try_sync(runtime: Runtime, server: Server) -> str | None:
    try:
        await sync_server(runtime, server)
    except CallError as error:
        log.warning("The list of models could not be read: %s", error)
        return str(error)
    return None


def _first_models(catalogue: Sequence[ModelSpec], named: Sequence[str], failures: list[str]) -> Sequence[str]:
    if unknown := sorted(set(named) - {model.id for model in catalogue}):
        cause = " ".join(failures) or "Check the ids against the server's list of models."
        raise SettingsError(f"CONCLAVE_MODELS names {', '.join(unknown)}, which no server listed. {cause}")
    chat = [model for model in catalogue if model.kind == "chat"]
    return named or [model.id for model in chat if len(chat) == 1 and model.server == "compatible"]
