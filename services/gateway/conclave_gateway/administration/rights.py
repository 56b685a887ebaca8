"""Approval, suspension and promotion. Since nobody acts on themselves, an administrator always remains."""

from uuid import UUID

from conclave_gateway.accounts.notices import ADMIN_ONLY, OWN_RIGHTS
from conclave_gateway.administration.notices import STOPPED_BY_SUSPENSION
from conclave_gateway.administration.schemas import ManagedAccount, Rights, RightsChange
from conclave_gateway.audit.log import record
from conclave_gateway.problems import Refusal, not_found
from conclave_shared.jobs.transitions import Transition
from conclave_shared.runs.routing import RUN
from conclave_shared.store.database import Session

_LOCK_BOTH = "SELECT * FROM accounts WHERE id IN (%(admin)s, %(other)s) ORDER BY id FOR NO KEY UPDATE"
_CHANGE = """
UPDATE accounts SET status = coalesce(%(status)s, status), is_admin = coalesce(%(is_admin)s, is_admin),
                    events_enabled = coalesce(%(events_enabled)s, events_enabled)
WHERE id = %(id)s RETURNING *
"""
_RUNNING = (
    "SELECT id, kind FROM jobs WHERE account_id = %(id)s AND status = 'running' ORDER BY created_at DESC"
)


async def lock_other_account(transaction: Session, admin_id: UUID, other_id: UUID) -> Rights:
    """Checks the administrator again under the lock, or two could demote each other at the same instant."""
    if other_id == admin_id:
        raise Refusal(409, OWN_RIGHTS())
    rows = await transaction.rows(_LOCK_BOTH, {"admin": admin_id, "other": other_id})
    rights = {row["id"]: Rights.model_validate(row) for row in rows}
    admin = rights.get(admin_id)
    if not (admin and admin.is_admin and admin.status == "approved"):
        raise Refusal(403, ADMIN_ONLY())
    if other_id not in rights:
        raise not_found()
    return rights[other_id]


async def change_rights(
    change: Transition, admin_id: UUID, account_id: UUID, given: RightsChange
) -> ManagedAccount:
    """Suspending also stops the account's work, which ends its open streams."""
    transaction = change.transaction
    before = await lock_other_account(transaction, admin_id, account_id)
    row = await transaction.one(_CHANGE, vars(given) | {"id": account_id})
    after = Rights.model_validate(row)
    await record(transaction, admin_id, "account.changed", account_id, before=before, after=after)
    if after.status == "suspended":
        for job in await transaction.rows(_RUNNING, {"id": account_id}):
            await change.stop(job["id"], STOPPED_BY_SUSPENSION() if job["kind"] == RUN else None)
    return ManagedAccount.model_validate(row)
