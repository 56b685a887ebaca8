from fastapi import APIRouter

from conclave_gateway.accounts.access import Admin
from conclave_gateway.administration.allowance import MODEL_TESTS, count_test
from conclave_gateway.administration.editing import editing
from conclave_gateway.context import Context
from conclave_gateway.models import notices, store
from conclave_gateway.models.schemas import (
    Activation,
    ModelChoice,
    ModelSettings,
    Registry,
    ServerSync,
    StarterSet,
)
from conclave_gateway.models.syncing import starter_set, sync_registry
from conclave_gateway.problems import Refusal
from conclave_gateway.short_requests import ask_service
from conclave_gateway.versions import ReadVersion, SavedVersion
from conclave_shared.connection_tests.models import MODEL_TEST, MODEL_TEST_SECONDS, ModelTestResult
from conclave_shared.llm.models import ModelSpec

router = APIRouter(prefix="/api/v1/admin/models", tags=["models"])


@router.get("")
async def read_registry(gateway: Context, _: Admin) -> Registry:
    models = await store.registered_models(gateway.database)
    servers = tuple(dict.fromkeys(server.kind for server in gateway.runtime.settings.servers))
    return Registry(servers=servers, models=tuple(models.values()))


@router.patch("", status_code=204)
async def switch_models(gateway: Context, admin: Admin, given: Activation) -> None:
    async with editing(gateway.database, admin.id) as edit:
        await store.switch(edit, given.ids, active=given.active)


@router.post("/sync")
async def sync_models(gateway: Context, admin: Admin) -> list[ServerSync]:
    """New models arrive off, and switches are kept. A server that fails or lists nothing changes nothing."""
    return await sync_registry(gateway.runtime, admin.id)


@router.get("/starter")
async def read_starter_set(gateway: Context, admin: Admin) -> StarterSet:
    return await starter_set(gateway.runtime, admin.id)


@router.post("/starter")
async def accept_starter_set(gateway: Context, admin: Admin) -> StarterSet:
    proposal = await starter_set(gateway.runtime, admin.id)
    if not proposal.models:
        configured = gateway.runtime.settings.servers
        raise Refusal(409, notices.NOTHING_TO_PROPOSE() if configured else notices.NO_MODEL_SERVER())
    async with editing(gateway.database, admin.id) as edit:
        await store.switch(edit, [model.id for model in proposal.models], active=True)
    return await starter_set(gateway.runtime, admin.id)


@router.get("/settings")
async def read_model_settings(gateway: Context, _: Admin, version: ReadVersion) -> ModelSettings:
    return version.shown(await store.read_settings(gateway.database))


@router.put("/settings")
async def save_model_settings(
    gateway: Context, admin: Admin, settings: ModelSettings, version: SavedVersion
) -> ModelSettings:
    async with editing(gateway.database, admin.id) as edit:
        version.check(await store.read_settings(edit.transaction))
        return version.shown(await store.save_settings(edit, settings))


@router.post("/test")
async def run_model_test(gateway: Context, admin: Admin, given: ModelChoice) -> ModelTestResult:
    """One short, charged call to a model of the registry, active or not."""
    if (
        store.listed_model(await store.registered_models(gateway.database), given.model, "model").kind
        != "chat"
    ):
        raise Refusal(422, notices.NOT_FOR_CHAT(model=given.model), field="model")
    await count_test(gateway.database, MODEL_TESTS)
    row = await gateway.database.one("SELECT spec FROM models WHERE id = %(model)s", vars(given))
    spec, patience = ModelSpec.model_validate(row["spec"]), MODEL_TEST_SECONDS + 5
    return await ask_service(
        gateway, admin.id, "roles", MODEL_TEST, spec, ModelTestResult, timeout_seconds=patience
    )
