from fastapi import APIRouter

from conclave_gateway.accounts.access import Admin
from conclave_gateway.administration.editing import editing
from conclave_gateway.context import Context
from conclave_gateway.roles.assignments import assign, read_assignments, role_state
from conclave_gateway.roles.schemas import RoleAssignment, RoleState
from conclave_gateway.versions import SavedVersion
from conclave_shared.configuration.setup import ROLES, Role

router = APIRouter(prefix="/api/v1/admin/roles", tags=["roles"])


@router.get("")
async def list_roles(gateway: Context, _: Admin) -> list[RoleState]:
    setup = await gateway.runtime.setups.current()
    return [role_state(setup, role) for role in ROLES]


@router.put("/{role}")
async def assign_role(
    gateway: Context, admin: Admin, role: Role, given: RoleAssignment, version: SavedVersion
) -> RoleState:
    async with editing(gateway.database, admin.id) as edit:
        version.check((await read_assignments(edit.transaction))[role])
        await assign(edit, role, given)
    return role_state(await gateway.runtime.setups.current(), role)
