"""Reads the servers' catalogues into the registry, and proposes a first set from it."""

from uuid import UUID

from conclave_gateway.audit.log import record
from conclave_gateway.models import notices
from conclave_gateway.models.registry import listed_models, propose, switches, sync_server
from conclave_gateway.models.schemas import ServerSync, StarterSet
from conclave_gateway.models.store import registered_models
from conclave_gateway.problems import Refusal
from conclave_shared.llm.servers import Server
from conclave_shared.stages.runtime import Runtime
from conclave_shared.values.calls import CallError


async def sync_registry(runtime: Runtime, admin_id: UUID) -> list[ServerSync]:
    """One server's failure does not hold the others back. Raises Refusal if none could be read."""
    if not runtime.settings.servers:
        raise Refusal(409, notices.NO_MODEL_SERVER())
    reports = [await _sync(runtime, admin_id, server) for server in runtime.settings.servers]
    if all(report.failure for report in reports):
        raise Refusal(502, notices.SYNC_FAILED(cause=reports[0].failure))
    return reports


async def starter_set(runtime: Runtime, admin_id: UUID) -> StarterSet:
    """Syncs first if the registry is empty, as it is when the server was unreachable at start."""
    if runtime.settings.servers and not await listed_models(runtime.database):
        await sync_registry(runtime, admin_id)
    proposed = propose(await listed_models(runtime.database)) if runtime.settings.servers else []
    models = await registered_models(runtime.database)
    needed = not (await runtime.setups.current()).models
    return StarterSet(needed=needed, models=tuple(models[spec.id] for spec in proposed))


async def _sync(runtime: Runtime, admin_id: UUID, server: Server) -> ServerSync:
    report = ServerSync(server=server.kind, server_name=server.name)
    before = set(await switches(runtime.database, server))
    try:
        listed = await sync_server(runtime, server)
    except CallError as error:
        return report.model_copy(update={"failure": error.cause})
    if not listed:
        return report.model_copy(update={"failure": notices.CATALOGUE_EMPTY()})
    after = set(await switches(runtime.database, server))
    counts = {"listed": listed, "added": len(after - before), "withdrawn": len(before - after)}
    await record(runtime.database, admin_id, "models.synced", server.name or server.kind, after=counts)
    return report.model_copy(update=counts)
