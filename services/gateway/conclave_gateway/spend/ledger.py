"""Keeps the ledger small. A trigger appends a row for each call; here a day's rows are added up."""

import asyncio
import logging
from uuid import UUID

from psycopg import OperationalError

from conclave_shared.store.database import Database, Session

FOLD_SECONDS = 30
"""Under a budget, each call adds up the rows that are not folded yet."""

log = logging.getLogger(__name__)

_LOCK = "SELECT pg_advisory_xact_lock(hashtext('conclave.spend'))"
_ADD_TO = """
INSERT INTO {table} AS t (day, {key}, cost_usd, calls, unknown_cost_calls)
SELECT day, {key}, sum(cost_usd), sum(calls), sum(unknown_cost_calls) FROM taken
GROUP BY day, {key} ORDER BY day
ON CONFLICT (day, {key}) DO UPDATE
SET cost_usd = t.cost_usd + excluded.cost_usd, calls = t.calls + excluded.calls,
    unknown_cost_calls = t.unknown_cost_calls + excluded.unknown_cost_calls
"""
_FOLD = f"""
WITH taken AS (DELETE FROM spend RETURNING *),
     by_model AS ({_ADD_TO.format(table="spend_by_model", key="role, model")})
{_ADD_TO.format(table="spend_by_account", key="account_id")}
"""
_FORGET = """
WITH unfolded AS (UPDATE spend SET account_id = NULL WHERE account_id = %(id)s)
UPDATE spend_by_account SET account_id = NULL WHERE account_id = %(id)s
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
    await transaction.execute(_FORGET, {"id": account_id})
