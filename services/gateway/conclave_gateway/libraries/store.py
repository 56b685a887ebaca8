"""Libraries and who may use them."""

from uuid import UUID

from psycopg.errors import UniqueViolation

from conclave_gateway.libraries import notices
from conclave_gateway.libraries.schemas import Library, LibraryChange, LibraryShare, NewLibraryShare
from conclave_gateway.problems import Refusal, not_found
from conclave_shared.documents.libraries import LOCK_LIBRARY, LibraryRole
from conclave_shared.jobs.transitions import transition
from conclave_shared.stages.runtime import Runtime
from conclave_shared.store.database import Session

MAX_LIBRARIES = 200

_LIBRARIES = """
SELECT l.*, a.email AS owner, role, held.*, rest.*
FROM libraries l JOIN accounts a ON a.id = l.account_id, library_role(l.id, %(account)s) role,
LATERAL (
    SELECT count(*) AS ready, coalesce(sum(size_bytes), 0) AS size_bytes
    FROM documents WHERE library_id = l.id AND searchable
) held,
LATERAL (
    SELECT count(*) FILTER (WHERE status = 'running') AS processing,
           count(*) FILTER (WHERE status <> 'running') AS refused
    FROM documents JOIN jobs USING (id) WHERE library_id = l.id AND NOT searchable
) rest
WHERE role IS NOT NULL
"""
_CREATE = """
INSERT INTO libraries (account_id, name) SELECT %(account)s, %(name)s
WHERE (SELECT count(*) FROM libraries WHERE account_id = %(account)s) < %(limit)s RETURNING id
"""
_CHANGE = """
UPDATE libraries SET name = coalesce(%(name)s, name),
                     everyone = CASE WHEN %(shares)s THEN %(everyone)s ELSE everyone END
WHERE id = %(library)s
"""
_ROLE = "SELECT library_role(%(library)s, %(account)s) AS role"
_SHARES = """
SELECT account_id, email, role FROM library_shares JOIN accounts ON id = account_id
WHERE library_id = %(library)s ORDER BY email
"""
_SHARE = """
INSERT INTO library_shares SELECT l.id, a.id, %(role)s FROM libraries l, accounts a
WHERE l.id = %(library)s AND a.email = lower(%(email)s) AND a.status = 'approved' AND a.id <> l.account_id
ON CONFLICT (library_id, account_id) DO UPDATE SET role = excluded.role
"""
_UNSHARE = "DELETE FROM library_shares WHERE library_id = %(library)s AND account_id = %(account)s"
_RUNNING = """
SELECT id FROM library_jobs JOIN jobs ON id = job_id
WHERE library_id = %(library)s AND status = 'running' ORDER BY id
"""
_DELETE_JOBS = """
DELETE FROM jobs WHERE id IN (
    SELECT job_id FROM library_jobs WHERE library_id = %(library)s
    UNION ALL SELECT id FROM documents WHERE library_id = %(library)s
)
"""


async def require(session: Session, account_id: UUID, library_id: UUID, least: LibraryRole) -> None:
    """Raises Refusal. A stranger is not told that the library exists."""
    role = (await session.one(_ROLE, {"library": library_id, "account": account_id}))["role"]
    if role is None:
        raise not_found()
    if least == "owner" and role != "owner":
        raise Refusal(403, notices.OWNER_ONLY())
    if least == "editor" and role == "reader":
        raise Refusal(403, notices.READ_ONLY())


async def find(session: Session, account_id: UUID, library_id: UUID) -> Library:
    params = {"library": library_id, "account": account_id}
    if row := await session.first(f"{_LIBRARIES} AND l.id = %(library)s", params):
        return Library.model_validate(row)
    raise not_found()


async def listed(session: Session, account_id: UUID) -> list[Library]:
    rows = await session.rows(f"{_LIBRARIES} ORDER BY lower(l.name), l.id", {"account": account_id})
    return [Library.model_validate(row) for row in rows]


async def create(session: Session, account_id: UUID, name: str) -> Library:
    try:
        row = await session.first(_CREATE, {"account": account_id, "name": name, "limit": MAX_LIBRARIES})
    except UniqueViolation:
        raise Refusal(409, notices.NAME_TAKEN(), field="name") from None
    if row is None:
        raise Refusal(409, notices.TOO_MANY_LIBRARIES(limit=MAX_LIBRARIES))
    return await find(session, account_id, row["id"])


async def change(session: Session, library_id: UUID, given: LibraryChange) -> None:
    params = vars(given) | {"library": library_id, "shares": "everyone" in given.model_fields_set}
    try:
        await session.execute(_CHANGE, params)
    except UniqueViolation:
        raise Refusal(409, notices.NAME_TAKEN(), field="name") from None


async def shares(session: Session, library_id: UUID) -> list[LibraryShare]:
    return [LibraryShare.model_validate(row) for row in await session.rows(_SHARES, {"library": library_id})]


async def share(session: Session, library_id: UUID, given: NewLibraryShare) -> None:
    if not await session.execute(_SHARE, vars(given) | {"library": library_id}):
        raise Refusal(422, notices.NO_SUCH_COLLEAGUE(), field="email")


async def unshare(session: Session, library_id: UUID, account_id: UUID) -> None:
    await session.execute(_UNSHARE, {"library": library_id, "account": account_id})


async def delete(runtime: Runtime, library_id: UUID) -> None:
    """Stopping its jobs first releases the runs that wait for them, and ends any spending."""
    params = {"library": library_id}
    async with transition(runtime) as step:
        await step.transaction.execute(LOCK_LIBRARY, params)
        for row in await step.transaction.rows(_RUNNING, params):
            await step.stop(row["id"])
        await step.transaction.execute(_DELETE_JOBS, params)
        await step.transaction.execute("DELETE FROM libraries WHERE id = %(library)s", params)
