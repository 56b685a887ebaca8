"""A run keeps the pack that it started with: changes here reach new runs only."""

from conclave_gateway.administration.editing import Edit
from conclave_gateway.packs import notices
from conclave_gateway.problems import Refusal, not_found
from conclave_shared.runs.packs import GENERAL_PACK_ID, Pack
from conclave_shared.store.database import Session, jsonb

MAX_PACKS = 100

_LIST = "SELECT body FROM packs ORDER BY id <> %(general)s, lower(body->>'name'), id"
_SAVE = "INSERT INTO packs VALUES (%(id)s, %(body)s) ON CONFLICT (id) DO UPDATE SET body = excluded.body"


async def all_packs(session: Session) -> list[Pack]:
    return [
        Pack.model_validate(row["body"]) for row in await session.rows(_LIST, {"general": GENERAL_PACK_ID})
    ]


async def one_pack(session: Session, pack_id: str) -> Pack:
    if pack := await _find(session, pack_id):
        return pack
    raise not_found()


async def add(edit: Edit, pack: Pack, *, replace: bool = False) -> None:
    _spare_general(pack.id)
    before = await _find(edit.transaction, pack.id)
    if before and not replace:
        raise Refusal(409, notices.PACK_EXISTS(pack=pack.id), field="id")
    if not before and (await edit.transaction.one("SELECT count(*) FROM packs"))["count"] >= MAX_PACKS:
        raise Refusal(409, notices.TOO_MANY_PACKS(limit=MAX_PACKS))
    if pack != before:
        await edit.transaction.execute(_SAVE, {"id": pack.id, "body": jsonb(pack)})
        await edit.log("pack.saved", pack.id, before, pack)


async def remove(edit: Edit, pack_id: str) -> None:
    """The audit log keeps its content."""
    _spare_general(pack_id)
    before = await one_pack(edit.transaction, pack_id)
    await edit.transaction.execute("DELETE FROM packs WHERE id = %(id)s", {"id": pack_id})
    await edit.log("pack.deleted", pack_id, before, None)


async def _find(session: Session, pack_id: str) -> Pack | None:
    row = await session.first("SELECT body FROM packs WHERE id = %(id)s", {"id": pack_id})
    return Pack.model_validate(row["body"]) if row else None


def _spare_general(pack_id: str) -> None:
    if pack_id == GENERAL_PACK_ID:
        raise Refusal(409, notices.GENERAL_IS_FIXED())
