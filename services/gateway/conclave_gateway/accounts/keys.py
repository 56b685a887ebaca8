"""An account's API keys, as their owner manages them."""

from datetime import datetime
from typing import Annotated
from uuid import UUID

from pydantic import Field, SecretStr

from conclave_gateway.accounts import notices
from conclave_gateway.accounts.store import digest, issue_key
from conclave_gateway.problems import Refusal, not_found
from conclave_shared.store.database import Database, Session
from conclave_shared.values import TIDY, Frozen, Submitted

MAX_KEYS = 50
MAX_KEY_NAME_CHARACTERS = 120

_LIVE = "SELECT * FROM api_keys WHERE account_id = %(account)s AND revoked_at IS NULL"


class KeyRequest(Submitted):
    name: Annotated[str, Field(min_length=1, max_length=MAX_KEY_NAME_CHARACTERS), TIDY]


class ApiKey(Frozen):
    id: UUID
    name: str
    hint: str
    """The key's last characters."""
    created_at: datetime


class NewApiKey(ApiKey):
    key: str
    """Shown this once."""


async def list_keys(session: Session, account_id: UUID) -> list[ApiKey]:
    rows = await session.rows(f"{_LIVE} ORDER BY created_at DESC", {"account": account_id})
    return [ApiKey.model_validate(row) for row in rows]


async def create_key(database: Database, account_id: UUID, name: str) -> NewApiKey:
    params = {"account": account_id}
    async with database.transaction() as transaction:
        await transaction.execute("SELECT FROM accounts WHERE id = %(account)s FOR NO KEY UPDATE", params)
        if len(await list_keys(transaction, account_id)) >= MAX_KEYS:
            raise Refusal(409, notices.TOO_MANY_KEYS(limit=MAX_KEYS))
        key = await issue_key(transaction, account_id, name)
        row = await transaction.one(f"{_LIVE} AND digest = %(digest)s", params | {"digest": digest(key)})
    return NewApiKey.model_validate(row | {"key": key})


async def revoke_key(session: Session, account_id: UUID, key_id: UUID, admin_key: SecretStr | None) -> None:
    params = {"account": account_id, "id": key_id}
    row = await session.first(f"{_LIVE} AND id = %(id)s", params)
    if row is None:
        raise not_found()
    if admin_key and row["digest"] == digest(admin_key.get_secret_value()):
        raise Refusal(409, notices.KEY_FROM_SETTING())
    await session.execute("UPDATE api_keys SET revoked_at = now() WHERE id = %(id)s", params)
