"""Reads a stored file again, as a new document: citations of the old one keep their text and pages."""

from uuid import UUID

from conclave_gateway.documents import notices, store
from conclave_gateway.limits.quota import check_quota
from conclave_gateway.problems import Refusal, not_found
from conclave_shared.jobs.transitions import transition
from conclave_shared.stages.runtime import Runtime

_OLD = """
SELECT d.name, d.size_bytes, j.status, j.failure,
       (SELECT id FROM jobs WHERE id = d.reread_as AND status = 'running') AS under_way
FROM documents d JOIN jobs j USING (id) WHERE d.id = %(old)s AND d.account_id = %(account)s
"""
_COPY = """
WITH new AS (
    INSERT INTO documents (id, account_id, name, size_bytes)
    SELECT %(new)s, account_id, name, size_bytes FROM documents WHERE id = %(old)s
), parts AS (
    INSERT INTO document_files SELECT %(new)s, part, data FROM document_files WHERE document_id = %(old)s
)
UPDATE documents SET reread_as = %(new)s WHERE id = %(old)s
"""


async def reread(runtime: Runtime, account_id: UUID, document_id: UUID) -> UUID:
    """The new document. Asked again while that one is being read, it starts no other."""
    params = {"old": document_id, "account": account_id}
    revision = (await runtime.setups.current()).revision
    async with store.STORING.taken(account_id), transition(runtime) as change:
        await change.lock(document_id)
        if (old := await change.transaction.first(_OLD, params)) is None:
            raise not_found()
        if old["failure"]:
            raise Refusal(410, notices.FILE_NOT_KEPT())
        if old["status"] == "running":
            raise Refusal(409, notices.STILL_PROCESSING())
        if old["under_way"]:
            return UUID(str(old["under_way"]))
        await check_quota(change.transaction, account_id, old["size_bytes"])
        await change.submit(job := store.reading_job(account_id, old["name"], revision))
        await change.transaction.execute(_COPY, params | {"new": job.id})
    return job.id
