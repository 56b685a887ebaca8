"""The cases in force: those that ship with Conclave, and the instance's own."""

from uuid import UUID

from conclave_gateway.calibration.notices import NAME_TAKEN, TOO_MANY_CASES
from conclave_gateway.calibration.schemas import StoredCase
from conclave_gateway.problems import Refusal, not_found
from conclave_shared.calibration.cases import Case
from conclave_shared.store.database import Session, jsonb

MAX_OWN_CASES = 500

_COLUMNS = 'id, name, built_in, body AS "case"'
_IN_FORCE = f"SELECT {_COLUMNS} FROM calibration_cases WHERE NOT retired ORDER BY built_in, name"
_TAKE_TURN = "SELECT pg_advisory_xact_lock(hashtext('conclave.cases'))"
_ROOM = """
SELECT count(*) FILTER (WHERE NOT built_in) AS own, bool_or(name = %(name)s) AS taken
FROM calibration_cases WHERE NOT retired
"""
_ADD = f"""
INSERT INTO calibration_cases (name, built_in, body) VALUES (%(name)s, false, %(body)s) RETURNING {_COLUMNS}
"""
_RETIRE = "UPDATE calibration_cases SET retired = true WHERE id = %(id)s AND NOT built_in AND NOT retired"


async def cases_in_force(session: Session) -> list[StoredCase]:
    return list(map(StoredCase.model_validate, await session.rows(_IN_FORCE)))


async def add_case(transaction: Session, name: str, case: Case) -> StoredCase:
    await transaction.execute(_TAKE_TURN)
    room = await transaction.one(_ROOM, {"name": name})
    if room["taken"]:
        raise Refusal(409, NAME_TAKEN(name=name), field="name")
    if room["own"] >= MAX_OWN_CASES:
        raise Refusal(409, TOO_MANY_CASES(limit=MAX_OWN_CASES))
    return StoredCase.model_validate(await transaction.one(_ADD, {"name": name, "body": jsonb(case)}))


async def retire_case(session: Session, case_id: UUID) -> None:
    """Only one of the instance's own."""
    if not await session.execute(_RETIRE, {"id": case_id}):
        raise not_found()
