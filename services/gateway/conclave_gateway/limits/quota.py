"""The room that an account's documents take: the size of their files, refused ones apart."""

from uuid import UUID

from conclave_gateway.limits.notices import QUOTA_REACHED
from conclave_gateway.problems import Refusal
from conclave_shared.store.database import Session

MEGABYTE = 1_000_000

_QUOTA = """
SELECT coalesce(storage_mb, account_storage_mb) AS megabytes FROM accounts, instance_limits WHERE id = %(id)s
"""
_LOCK = "SELECT pg_advisory_xact_lock(hashtext('conclave.quota'), hashtext(%(id)s::text))"
_STORED = """
SELECT coalesce(sum(size_bytes), 0) AS bytes FROM documents d JOIN jobs j USING (id)
WHERE d.account_id = %(id)s AND j.status <> 'failed'
"""


async def quota_bytes(session: Session, account_id: UUID) -> int | None:
    row = await session.first(_QUOTA, {"id": account_id})
    return None if row is None or row["megabytes"] is None else row["megabytes"] * MEGABYTE


async def stored_bytes(session: Session, account_id: UUID) -> int:
    return int((await session.one(_STORED, {"id": account_id}))["bytes"])


async def check_quota(transaction: Session, account_id: UUID, size_bytes: int) -> None:
    """Call it in the transaction that adds the file, before its row. Raises Refusal."""
    if (quota := await quota_bytes(transaction, account_id)) is None:
        return
    await transaction.execute(_LOCK, {"id": account_id})
    if (used := await stored_bytes(transaction, account_id)) + size_bytes > quota:
        cause = QUOTA_REACHED(quota=quota // MEGABYTE, used=round(used / MEGABYTE))
        raise Refusal(413, cause, field="file")
