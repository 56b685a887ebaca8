from fastapi import APIRouter
from psycopg import Rollback

from conclave_gateway.accounts.access import Admin
from conclave_gateway.administration.editing import editing
from conclave_gateway.configuration.schemas import AppliedConfiguration, Configuration
from conclave_gateway.configuration.transfer import apply, export
from conclave_gateway.context import Context
from conclave_gateway.models.store import registered_models
from conclave_gateway.models.syncing import sync_registry
from conclave_gateway.versions import ReadVersion, SavedVersion

router = APIRouter(prefix="/api/v1/admin/config", tags=["administration"])


@router.get("")
async def export_configuration(gateway: Context, admin: Admin, version: ReadVersion) -> Configuration:
    async with editing(gateway.database, admin.id) as edit:
        return version.shown(await export(edit.transaction))


@router.put("")
async def apply_configuration(
    gateway: Context, admin: Admin, given: Configuration, version: SavedVersion, dry_run: bool = False
) -> AppliedConfiguration:
    """All or nothing. The registry is synced first, even in a dry run, if it lacks a model named here."""
    if given.named_models - (await registered_models(gateway.database)).keys():
        await sync_registry(gateway.runtime, admin.id)
    async with editing(gateway.database, admin.id) as edit:
        version.check(await export(edit.transaction))
        await apply(edit, given)
        if dry_run:
            raise Rollback
    return AppliedConfiguration(dry_run=dry_run, entries=tuple(edit.entries))
