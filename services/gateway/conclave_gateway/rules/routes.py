from fastapi import APIRouter

from conclave_gateway.accounts.access import Admin
from conclave_gateway.administration.editing import editing
from conclave_gateway.context import Context
from conclave_gateway.rules.store import RuleSettings, read_rules, save_rules
from conclave_shared.values import Submitted
from conclave_shared.values.rule_sets import RuleSetName

router = APIRouter(prefix="/api/v1/admin/rules", tags=["administration"])


class RuleChoice(Submitted):
    rules: RuleSetName


@router.get("")
async def read_rule_settings(gateway: Context, _: Admin) -> RuleSettings:
    return await read_rules(gateway.database)


@router.put("")
async def choose_rules(gateway: Context, admin: Admin, given: RuleChoice) -> RuleSettings:
    """For the runs that name no set. Those under way keep theirs."""
    async with editing(gateway.database, admin.id) as edit:
        await save_rules(edit, given.rules)
        return await read_rules(edit.transaction)
