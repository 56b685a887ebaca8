from fastapi import APIRouter

from conclave_gateway.accounts.access import Admin
from conclave_gateway.administration.editing import editing
from conclave_gateway.context import Context
from conclave_gateway.prompts import versions
from conclave_gateway.prompts.schemas import PromptHistory, PromptOverride, PromptSummary

router = APIRouter(prefix="/api/v1/admin/prompts", tags=["prompts"])


@router.get("")
async def list_prompts(gateway: Context, _: Admin) -> list[PromptSummary]:
    return await versions.summaries(gateway.database)


@router.get("/{name}")
async def read_prompt(gateway: Context, _: Admin, name: str) -> PromptHistory:
    return await versions.history(gateway.database, name)


@router.put("/{name}")
async def override_prompt(gateway: Context, admin: Admin, name: str, given: PromptOverride) -> PromptHistory:
    """Makes a new active version. Earlier ones are kept."""
    async with editing(gateway.database, admin.id) as edit:
        return await versions.override(edit, name, given)


@router.post("/{name}/restore")
async def restore_reference_prompt(gateway: Context, admin: Admin, name: str) -> PromptHistory:
    async with editing(gateway.database, admin.id) as edit:
        return await versions.restore_reference(edit, name)
