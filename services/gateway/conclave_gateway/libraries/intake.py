"""Stores uploaded files in a library, a batch at a time. Sending the same again changes nothing."""

from collections import Counter
from collections.abc import Mapping, Sequence
from uuid import UUID, uuid4

from starlette.datastructures import UploadFile

from conclave_gateway.computing import THREADS
from conclave_gateway.documents.notices import TOO_LARGE
from conclave_gateway.documents.store import PART_BYTES, STORING
from conclave_gateway.libraries import notices
from conclave_gateway.libraries.archive import Archive, File, tidy_path
from conclave_gateway.libraries.contents import name_after_paths
from conclave_gateway.libraries.schemas import Intake
from conclave_gateway.limits.quota import check_quota
from conclave_gateway.problems import Refusal, not_found
from conclave_shared.documents.files import (
    IMAGE_EXTENSIONS,
    MAX_FILE_BYTES,
    MAX_FILE_MEGABYTES,
    TEXT_EXTENSIONS,
    extension_of,
)
from conclave_shared.documents.libraries import (
    BATCH_BYTES,
    BATCH_FILES,
    DROP_REPLACED,
    LIBRARY_BATCH_JOB,
    LIBRARY_DOCUMENT_JOB,
    LOCK_LIBRARY,
    MAX_LIBRARY_DOCUMENTS,
    LibraryBatch,
)
from conclave_shared.jobs.transitions import NewJob, Transition, transition
from conclave_shared.stages.runtime import Runtime
from conclave_shared.store.database import Session, jsonb

_READ_ALIKE = (TEXT_EXTENSIONS, IMAGE_EXTENSIONS)

_OTHER_PATHS = """
SELECT (SELECT count(*) FROM library_paths WHERE library_id = %(library)s)
     - (SELECT count(*) FROM library_paths WHERE library_id = %(library)s AND path = ANY(%(paths)s)) AS count
"""
_KNOWN = """
SELECT digest, name, id FROM documents WHERE library_id = %(library)s AND digest = ANY(%(digests)s)
"""
_BEFORE = (
    "SELECT path, document_id FROM library_paths WHERE library_id = %(library)s AND path = ANY(%(paths)s)"
)
_INSERT = """
WITH given AS (
    SELECT * FROM jsonb_to_recordset(%(files)s)
        AS f (id uuid, name text, size bigint, digest text, failure jsonb)
), job AS (
    INSERT INTO jobs (id, kind, account_id, input, setup_revision, models_revision, status, failure)
    SELECT id, %(kind)s, %(owner)s, jsonb_build_object('name', name), %(revision)s, %(revision)s,
           CASE WHEN failure IS NULL THEN 'running' ELSE 'failed' END, failure FROM given
)
INSERT INTO documents (id, account_id, name, size_bytes, library_id, digest, batch_id, created_at)
SELECT id, %(owner)s, name, size, %(library)s, digest, %(batch)s, clock_timestamp() FROM given
"""
_COPY_FILES = "COPY document_files (document_id, part, data) FROM STDIN (FORMAT BINARY)"
_POINT = """
WITH pointed AS (
    INSERT INTO library_paths SELECT %(library)s, * FROM unnest(%(paths)s::text[], %(ids)s::uuid[])
    ON CONFLICT (library_id, path) DO UPDATE SET document_id = excluded.document_id
)
UPDATE documents SET replaced_by = NULL WHERE id = ANY(%(ids)s) AND replaced_by IS NOT NULL
"""
_SUPERSEDE = """
UPDATE documents SET replaced_by = %(new)s WHERE (id = %(old)s OR replaced_by = %(old)s)
    AND NOT EXISTS (SELECT FROM library_paths WHERE document_id = %(old)s)
"""
_LAST_BATCH = f"""
SELECT j.id FROM stages s JOIN library_jobs USING (job_id) JOIN jobs j ON j.id = job_id
WHERE library_id = %(library)s AND kind = '{LIBRARY_BATCH_JOB}' AND s.state IN ('pending', 'ready')
ORDER BY j.created_at DESC LIMIT 1
"""
_HAS_ROOM = """
SELECT FROM stages WHERE job_id = %(id)s AND token = 0 AND (
    SELECT count(*) <= %(files)s AND coalesce(sum(size_bytes), 0) <= %(bytes)s
    FROM documents WHERE batch_id = %(id)s)
"""
_LINK = "INSERT INTO library_jobs VALUES (%(job)s, %(library)s)"


async def take_in(runtime: Runtime, account_id: UUID, library_id: UUID, upload: UploadFile) -> Intake:
    """`account_id` is the sender's. Raises Refusal; the batches stored before that stay."""
    path, size = upload.filename or "", upload.size or 0
    if extension_of(path) != ".zip":
        if size > MAX_FILE_BYTES:
            raise Refusal(413, TOO_LARGE(megabytes=MAX_FILE_MEGABYTES), field="file")
        async with STORING.taken(account_id):
            return Intake(**await _store(runtime, library_id, [File(tidy_path(path), await upload.read())]))
    archive = await THREADS.run(account_id, Archive, upload.file, size)
    await _check_room(runtime.database, library_id, archive.paths)
    batches, counts = archive.batches(), Counter[str]()
    while True:
        async with STORING.taken(account_id):
            if not (files := await THREADS.run(account_id, lambda: next(batches, None))):
                return Intake(**counts)
            counts += await _store(runtime, library_id, files)


async def submit(change: Transition, library_id: UUID, job: NewJob) -> None:
    """A job that goes with its library."""
    await change.submit(job)
    await change.transaction.execute(_LINK, {"job": job.id, "library": library_id})


async def _store(runtime: Runtime, library_id: UUID, files: Sequence[File]) -> Counter[str]:
    revision = (await runtime.setups.current()).revision
    params = {
        "library": library_id,
        "paths": [each.path for each in files],
        "digests": [each.digest for each in files],
    }
    async with transition(runtime) as change:
        session = change.transaction
        if (library := await session.first(LOCK_LIBRARY, params)) is None:
            raise not_found()
        await _check_room(session, library_id, [each.path for each in files])
        known = {
            _identity(row["digest"], row["name"]): row["id"] for row in await session.rows(_KNOWN, params)
        }
        before = {row["path"]: row["document_id"] for row in await session.rows(_BEFORE, params)}
        after, new = _documents_for(files, known)
        if new:
            owner, size = library["account_id"], sum(len(each.data) for each in new.values())
            await check_quota(session, owner, size)
            waiting = await _waiting_batch(change, library_id, len(new), size)
            batch = LibraryBatch(library_id=library_id)
            job = NewJob(
                waiting or uuid4(),
                LIBRARY_BATCH_JOB,
                owner,
                batch,
                revision,
                "analyst",
                "libraries",
                "document.uploaded",
            )
            if not waiting:
                await submit(change, library_id, job)
            await _insert(session, library_id, job, new)
        await _point(session, library_id, before, after)
    return Counter(
        "replaced"
        if before.get(path, id_) != id_
        else "added"
        if id_ in new and new[id_].path == path
        else "unchanged"
        for path, id_ in after.items()
    )


async def _waiting_batch(change: Transition, library_id: UUID, files: int, size: int) -> UUID | None:
    """Files sent one by one join a batch that no analyst has taken, and so share a child process."""
    params = {"library": library_id, "files": BATCH_FILES - files, "bytes": BATCH_BYTES - size}
    if (row := await change.transaction.first(_LAST_BATCH, params)) is None:
        return None
    await change.lock(row["id"])  # No analyst claims a locked job.
    return row["id"] if await change.transaction.rows(_HAS_ROOM, params | row) else None


def _identity(digest: str, name: str) -> tuple[str, str]:
    """The name chooses the reader: bytes refused as `a.bak` or `a.pdf` may be a good `a.docx`."""
    extension = extension_of(name)
    return digest, next((kind[0] for kind in _READ_ALIKE if extension in kind), extension)


def _documents_for(
    files: Sequence[File], known: Mapping[tuple[str, str], UUID]
) -> tuple[dict[str, UUID], dict[UUID, File]]:
    """The document of each path, and those of them that are new."""
    by_identity, by_path, new = dict(known), {}, {}
    for file in files:
        fresh = uuid4()
        by_path[file.path] = (
            by_identity.setdefault(_identity(file.digest, file.path.rpartition("/")[2]), fresh)
            if file.digest
            else fresh
        )
        if by_path[file.path] == fresh:
            new[fresh] = file
    return by_path, new


async def _insert(session: Session, library_id: UUID, batch: NewJob, new: Mapping[UUID, File]) -> None:
    rows = [
        {
            "id": id_,
            "name": each.path.rpartition("/")[2],
            "size": len(each.data),
            "digest": each.digest,
            "failure": each.refusal,
        }
        for id_, each in new.items()
    ]
    params = {"files": jsonb(rows), "kind": LIBRARY_DOCUMENT_JOB, "library": library_id, "batch": batch.id}
    await session.execute(_INSERT, params | {"owner": batch.account_id, "revision": batch.setup_revision})
    async with session.connection() as connection, connection.cursor().copy(_COPY_FILES) as copy:
        copy.set_types(["uuid", "integer", "bytea"])
        for id_, each in new.items():
            for part, start in enumerate(range(0, len(each.data), PART_BYTES)):
                await copy.write_row((id_, part, each.data[start : start + PART_BYTES]))


async def _point(
    session: Session, library_id: UUID, before: Mapping[str, UUID], after: Mapping[str, UUID]
) -> None:
    await session.execute(_POINT, {"library": library_id, "paths": list(after), "ids": list(after.values())})
    if moved := {old: after[path] for path, old in before.items() if old != after[path]}:
        for old, new in moved.items():
            await session.execute(_SUPERSEDE, {"old": old, "new": new})
        await name_after_paths(session, list(moved))
        await session.execute(DROP_REPLACED, {"library": library_id})


async def _check_room(session: Session, library_id: UUID, paths: list[str]) -> None:
    others = (await session.one(_OTHER_PATHS, {"library": library_id, "paths": paths}))["count"]
    if others + len(paths) > MAX_LIBRARY_DOCUMENTS:
        raise Refusal(413, notices.FULL(limit=MAX_LIBRARY_DOCUMENTS), field="file")
