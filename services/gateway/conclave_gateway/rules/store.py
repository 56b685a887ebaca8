from conclave_gateway.administration.editing import Edit
from conclave_shared.store.database import Session
from conclave_shared.values import Frozen
from conclave_shared.values.rule_sets import RuleSetName


class RuleSettings(Frozen):
    rules: RuleSetName
    differences_seen: bool
    """False on an upgraded instance, until an administrator has chosen or confirmed its set."""


async def read_rules(session: Session) -> RuleSettings:
    return RuleSettings.model_validate(await session.one("SELECT * FROM rule_settings"))


async def start_with(transaction: Session, rules: RuleSetName) -> None:
    """Only an instance that has no set yet takes this one."""
    if not await transaction.rows("SELECT FROM rule_settings"):
        await transaction.execute("INSERT INTO rule_settings (rules) VALUES (%(rules)s)", {"rules": rules})


async def save_rules(edit: Edit, rules: RuleSetName) -> None:
    before = await read_rules(edit.transaction)
    if before != RuleSettings(rules=rules, differences_seen=True):
        save = "UPDATE rule_settings SET rules = %(rules)s, differences_seen = true"
        await edit.transaction.execute(save, {"rules": rules})
        await edit.log("rules.changed", "", {"rules": before.rules}, {"rules": rules})
