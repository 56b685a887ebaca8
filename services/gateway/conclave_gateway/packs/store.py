"""A run keeps the pack that it started with: changes here reach new runs only."""

from conclave_gateway.packs import notices
from conclave_gateway.problems import Refusal, not_found
from conclave_shared.packs import GENERAL_PACK_ID, Pack
from conclave_shared.store.database import Database, jsonb

MAX_PACKS = 100

_LIST = "SELECT body FROM packs ORDER BY id <> %(general)s, lower(body->>'name'), id"
_INSERT = "INSERT INTO packs VALUES (%(id)s, %(body)s) ON CONFLICT DO NOTHING"
_UPDATE = "UPDATE packs SET body = %(body)s WHERE id = %(id)s"


async def all_packs(database: Database) -> list[Pack]:
    return [
        Pack.model_validate(row["body"]) for row in await database.rows(_LIST, {"general": GENERAL_PACK_ID})
    ]


async def one_pack(database: Database, pack_id: str) -> Pack:
    row = await database.first("SELECT body FROM packs WHERE id = %(id)s", {"id": pack_id})
    if row is None:
        raise not_found()
    return Pack.model_validate(row["body"])


async def add(database: Database, pack: Pack, *, replace: bool = False) -> None:
    _spare_general(pack.id)
    row = {"id": pack.id, "body": jsonb(pack)}
    async with database.transaction() as transaction:
        if replace and await transaction.execute(_UPDATE, row):
            return
        if not await transaction.execute(_INSERT, row):
            raise Refusal(409, notices.PACK_EXISTS(pack=pack.id), field="id")
        if (await transaction.one("SELECT count(*) FROM packs"))["count"] > MAX_PACKS:
            raise Refusal(409, notices.TOO_MANY_PACKS(limit=MAX_PACKS))


async def update(database: Database, pack: Pack) -> None:
    _spare_general(pack.id)
    if not await database.execute(_UPDATE, {"id": pack.id, "body": jsonb(pack)}):
        raise not_found()


async def remove(database: Database, pack_id: str) -> None:
    _spare_general(pack_id)
    if not await database.execute("DELETE FROM packs WHERE id = %(id)s", {"id": pack_id}):
        raise not_found()


def _spare_general(pack_id: str) -> None:
    if pack_id == GENERAL_PACK_ID:
        raise Refusal(409, notices.GENERAL_IS_FIXED())
