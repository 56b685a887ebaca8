"""The labelled claims in force: those that ship with Conclave, and the instance's own files."""

from collections.abc import Sequence
from uuid import UUID

from conclave_gateway.calibration.checkers.schemas import StoredClaimSet
from conclave_gateway.calibration.notices import SET_NAME_TAKEN, TOO_MANY_SETS
from conclave_gateway.problems import Refusal, not_found
from conclave_shared.calibration.claims import ClaimSet, ClaimSource, count_claims
from conclave_shared.store.database import Session, jsonb

MAX_OWN_SETS = 10

_LISTED = "SELECT id, name, built_in, claims FROM claim_sets ORDER BY built_in, name"
_WHOLE = "SELECT name, sources FROM claim_sets WHERE id = coalesce(%(id)s, id) ORDER BY built_in, name"
_TAKE_TURN = "SELECT pg_advisory_xact_lock(hashtext('conclave.claim_sets'))"
_ADD = """
INSERT INTO claim_sets (name, built_in, claims, sources) VALUES (%(name)s, false, %(claims)s, %(sources)s)
RETURNING id, name, built_in, claims
"""
_DELETE = "DELETE FROM claim_sets WHERE id = %(id)s AND NOT built_in"


async def list_sets(session: Session) -> list[StoredClaimSet]:
    return list(map(StoredClaimSet.model_validate, await session.rows(_LISTED)))


async def load_sets(session: Session, only: UUID | None = None) -> tuple[ClaimSet, ...]:
    return tuple(map(ClaimSet.model_validate, await session.rows(_WHOLE, {"id": only})))


async def add_set(transaction: Session, name: str, sources: Sequence[ClaimSource]) -> StoredClaimSet:
    await transaction.execute(_TAKE_TURN)
    present = await list_sets(transaction)
    if any(each.name == name for each in present):
        raise Refusal(409, SET_NAME_TAKEN(name=name))
    if sum(not each.built_in for each in present) >= MAX_OWN_SETS:
        raise Refusal(409, TOO_MANY_SETS(limit=MAX_OWN_SETS))
    row = {"name": name, "claims": count_claims(sources), "sources": jsonb(sources)}
    return StoredClaimSet.model_validate(await transaction.one(_ADD, row))


async def delete_set(session: Session, set_id: UUID) -> None:
    """Only one of the instance's own."""
    if not await session.execute(_DELETE, {"id": set_id}):
        raise not_found()
