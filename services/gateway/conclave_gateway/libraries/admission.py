"""The libraries of a new run: those that it names, then those of its pack."""

from collections.abc import Sequence
from typing import NamedTuple
from uuid import UUID

from conclave_gateway.libraries import notices
from conclave_gateway.problems import Refusal, not_found
from conclave_shared.documents.libraries import LIBRARY_BATCH_JOB
from conclave_shared.runs.modes import MODES
from conclave_shared.runs.packs import Pack
from conclave_shared.runs.request import RunRequest
from conclave_shared.store.database import Session
from conclave_shared.values.material import AttachedLibrary

_READABLE = f"""
SELECT l.id, l.name, EXISTS (SELECT FROM documents WHERE library_id = l.id AND searchable) AS filled,
       ARRAY(SELECT job_id FROM library_jobs JOIN jobs j ON j.id = job_id
             WHERE library_id = l.id AND kind = '{LIBRARY_BATCH_JOB}' AND status = 'running') AS batches
FROM libraries l WHERE l.id = ANY(%(ids)s) AND library_role(l.id, %(account)s) IS NOT NULL
ORDER BY array_position(%(ids)s, l.id)
"""


class RunLibraries(NamedTuple):
    attached: tuple[AttachedLibrary, ...] = ()
    withheld: int = 0
    awaits: Sequence[UUID] = ()
    """The run waits for a library's first filling. Later uploads never delay it."""


async def libraries_for(session: Session, account_id: UUID, request: RunRequest, pack: Pack) -> RunLibraries:
    """Raises Refusal."""
    if MODES[request.mode].documents == "exactly_one":
        if request.library_ids:
            raise Refusal(422, notices.NOT_IN_THIS_MODE(), field="library_ids")
        return RunLibraries()
    if not (ids := list(dict.fromkeys((*request.library_ids, *pack.libraries)))):
        return RunLibraries()
    rows = await session.rows(_READABLE, {"ids": ids, "account": account_id})
    if not {row["id"] for row in rows}.issuperset(request.library_ids):
        raise not_found("library_ids")
    usable = [row for row in rows if row["filled"] or row["batches"]]
    if request.library_ids and not usable:
        names = ", ".join(f"“{row['name']}”" for row in rows)
        raise Refusal(422, notices.NOTHING_TO_SEARCH(names=names), field="library_ids")
    return RunLibraries(
        attached=tuple(map(AttachedLibrary.model_validate, usable)),
        withheld=len(ids) - len(rows),
        awaits=[job_id for row in usable if not row["filled"] for job_id in row["batches"]],
    )
