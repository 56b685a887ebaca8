"""Keeps the table of models in step with the servers, at start and on request."""

import logging
from collections.abc import Sequence

from conclave_gateway.models.starter import starter_set
from conclave_shared.environment.settings import SettingsError
from conclave_shared.llm.models import ModelSpec
from conclave_shared.llm.servers import Server
from conclave_shared.stages.runtime import Runtime
from conclave_shared.store.database import Session, jsonb
from conclave_shared.values.calls import CallError

PROPOSED_MODELS = 4

log = logging.getLogger(__name__)

# When two servers offer one id, the operator's own server keeps it.
_UPSERT = """
INSERT INTO models (id, server, spec)
SELECT DISTINCT ON (spec->>'id') spec->>'id', %(server)s, spec FROM jsonb_array_elements(%(specs)s) spec
ON CONFLICT (id) DO UPDATE
SET server = excluded.server, spec = excluded.spec, listed = true, synced_at = now()
WHERE models.server = excluded.server OR excluded.server = 'compatible' OR NOT models.listed
"""
_UNLIST_ABSENT = "UPDATE models SET listed = false WHERE server = %(server)s AND id <> ALL(%(ids)s)"
_UNLIST_UNSERVED = "UPDATE models SET listed = false WHERE listed AND server <> ALL(%(servers)s)"
_ADOPT_EMBEDDING_MODEL = """
UPDATE model_settings
SET embedding_model = (SELECT min(id) FROM models WHERE id = ANY(%(ids)s) AND spec->>'kind' = 'embedding')
WHERE embedding_model IS NULL
"""


async def sync_server(runtime: Runtime, server: Server) -> int:
    """Returns how many models the server lists. New ones arrive off; an empty list changes nothing.

    Raises CallError, having changed nothing.
    """
    specs = await runtime.models.catalogue(server.kind)
    if specs:
        params = {"server": server.kind, "specs": jsonb(specs), "ids": [spec.id for spec in specs]}
        async with runtime.database.transaction() as transaction:
            await transaction.execute(_UPSERT, params)
            await transaction.execute(_UNLIST_ABSENT, params)
    return len(specs)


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
    own = [model for model in catalogue if model.server == "compatible" and model.kind == "chat"]
    return hosted or own[:PROPOSED_MODELS]


async def prepare_registry(runtime: Runtime) -> None:
    """Follows the configured servers at start, and switches on a first set where the choice is made."""
    servers = runtime.settings.servers
    if not servers:
        return
    await runtime.database.execute(_UNLIST_UNSERVED, {"servers": [server.kind for server in servers]})
    known = {model.server for model in await listed_models(runtime.database)}
    first_run = not (await runtime.setups.current()).models
    stale = [s for s in servers if first_run or s.kind == "compatible" or s.kind not in known]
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
