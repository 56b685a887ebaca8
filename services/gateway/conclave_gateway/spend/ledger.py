"""Keeps the ledger small. A trigger appends a row for each call; here a day's rows are added up."""

import asyncio
import logging
from uuid import UUID

from psycopg import OperationalError

from conclave_shared.store.database import Database, Session

FOLD_SECONDS = 300

log = logging.getLogger(__name__)

_LOCK = "SELECT pg_advisory_xact_lock(hashtext('conclave.spend'))"
_FOLD = """
WITH taken AS (DELETE FROM spend WHERE day = ANY(ARRAY(SELECT DISTINCT day FROM spend WHERE NOT folded))
               RETURNING *)
INSERT INTO spend
SELECT day, account_id, role, model, sum(cost_usd), sum(calls), sum(unknown_cost_calls), true
FROM taken GROUP BY day, account_id, role, model ORDER BY day
"""


async def fold(database: Database) -> None:
    """Changes no total."""
    async with database.transaction() as transaction:
        await transaction.execute(_LOCK)
        await transaction.execute(_FOLD)


async def keep_folding(database: Database) -> None:
    while True:
        try:
            await fold(database)
        except OperationalError as error:
            log.warning("The spend ledger will be folded later: %s", error)
        await asyncio.sleep(FOLD_SECONDS)


async def forget_spender(transaction: Session, account_id: UUID) -> None:
    await transaction.execute(_LOCK)
    await transaction.execute(
        "UPDATE spend SET account_id = NULL WHERE account_id = %(id)s", {"id": account_id}
    )
