from uuid import UUID

from pydantic import BaseModel

from conclave_gateway.limits.quota import quota_bytes, stored_bytes
from conclave_gateway.limits.schemas import AccountLimits, AccountUse, InstanceLimits, PeriodUse
from conclave_gateway.problems import not_found
from conclave_shared.store.database import Session


def _columns(shape: type[BaseModel], form: str = "{0}") -> str:
    return ", ".join(map(form.format, shape.model_fields))


_READ_INSTANCE = f"SELECT {_columns(InstanceLimits)} FROM instance_limits"
_SAVE_INSTANCE = f"UPDATE instance_limits SET {_columns(InstanceLimits, '{0} = %({0})s')}"
_READ_ACCOUNT = f"SELECT {_columns(AccountLimits)} FROM accounts WHERE id = %(id)s"
_SAVE_ACCOUNT = f"UPDATE accounts SET {_columns(AccountLimits, '{0} = %({0})s')} WHERE id = %(id)s"
_SPEND = """
SELECT p AS period, spent_usd(%(id)s, p),
       (SELECT limit_usd FROM budgets WHERE account_id = %(id)s AND scope = 'account' AND period = p)
FROM unnest('{day,month}'::text[]) p
"""


async def read_instance(session: Session) -> InstanceLimits:
    return InstanceLimits.model_validate(await session.one(_READ_INSTANCE))


async def save_instance(session: Session, limits: InstanceLimits) -> None:
    await session.execute(_SAVE_INSTANCE, vars(limits))


async def read_account(session: Session, account_id: UUID) -> AccountLimits:
    if row := await session.first(_READ_ACCOUNT, {"id": account_id}):
        return AccountLimits.model_validate(row)
    raise not_found()


async def save_account(session: Session, account_id: UUID, limits: AccountLimits) -> None:
    await session.execute(_SAVE_ACCOUNT, vars(limits) | {"id": account_id})


async def read_use(session: Session, account_id: UUID) -> AccountUse:
    instance = await read_instance(session)
    return AccountUse(
        spend=tuple(map(PeriodUse.model_validate, await session.rows(_SPEND, {"id": account_id}))),
        stored_bytes=await stored_bytes(session, account_id),
        quota_bytes=await quota_bytes(session, account_id),
        run_retention_days=instance.run_retention_days,
        document_retention_days=instance.document_retention_days,
    )
