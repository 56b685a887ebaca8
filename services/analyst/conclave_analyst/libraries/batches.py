"""A batch's job: many files read in one child, and made searchable a few seconds' worth at a time."""

import time
from collections.abc import Mapping
from uuid import UUID

from conclave_analyst import scanning, store
from conclave_analyst.extraction.extract import Extraction, extract_many
from conclave_analyst.extraction.notices import NEEDS_LIBREOFFICE
from conclave_analyst.libraries import notices, stored_terms
from conclave_analyst.libraries.indexes import index_of
from conclave_analyst.libraries.terms import PageTerms
from conclave_analyst.notices import TOO_SLOW
from conclave_analyst.sandbox import FileRefused
from conclave_shared.documents.libraries import DROP_REPLACED, LOCK_LIBRARY, LibraryBatch
from conclave_shared.stages.work import Work
from conclave_shared.store.database import Database, despite_outage, jsonb
from conclave_shared.values import Frozen
from conclave_shared.values.diagnostics import Diagnostic

SETTLE_SECONDS = 5

_OF_THE_MACHINE = (NEEDS_LIBREOFFICE.code, TOO_SLOW.code)
"""Refusals that the same file may not meet another day."""

_TO_READ = """
SELECT id, name,
       (SELECT string_agg(data, '' ORDER BY part) FROM document_files WHERE document_id = id) AS data
FROM documents JOIN jobs USING (id) WHERE batch_id = %(job)s AND status = 'running' ORDER BY size_bytes, id
"""
_END = """
UPDATE jobs SET status = %(status)s, failure = %(failure)s, finished_at = clock_timestamp(), endings = 1
WHERE id = ANY(%(ids)s) AND status = 'running' RETURNING id
"""
_SEARCHABLE = "UPDATE documents SET searchable = true WHERE id = ANY(%(ids)s)"
_WORTH_SENDING_AGAIN = "UPDATE documents SET digest = NULL WHERE id = ANY(%(ids)s)"
_DROP_FILE = "DELETE FROM document_files WHERE document_id = ANY(%(ids)s)"


class BatchProgress(Frozen):
    files_left: int


async def ingest_batch(work: Work) -> None:
    """After a restart, it takes up the documents that had not ended."""
    rows = await store.binary_rows(work.runtime.database, _TO_READ, {"job": work.claim.job_id})
    names = {row["id"]: row["name"] for row in rows}
    left, due = list(reversed(names)), time.monotonic() + SETTLE_SECONDS
    outcomes: dict[UUID, Extraction | FileRefused] = {}
    scans: dict[UUID, Extraction] = {}
    async for outcome in extract_many([(row["name"], row["data"] or b"") for row in rows], with_ocr=False):
        if isinstance(outcome, Extraction) and scanning.awaiting_ocr(outcome):
            scans[left.pop()] = outcome
        else:
            outcomes[left.pop()] = outcome
        if not left or time.monotonic() >= due:
            await _settle(work, names, outcomes)
            outcomes, due = {}, time.monotonic() + SETTLE_SECONDS
            await work.report(BatchProgress(files_left=len(left) + len(scans)))
    if scans:
        await _settle(work, names, await scanning.with_scans_read(work, scans))
    # So that the first search does not have the whole library to index.
    await index_of(LibraryBatch.model_validate(work.claim.input).library_id).refresh(work.runtime.database)


async def _settle(
    work: Work, names: Mapping[UUID, str], outcomes: Mapping[UUID, Extraction | FileRefused]
) -> None:
    database, library_id = work.runtime.database, LibraryBatch.model_validate(work.claim.input).library_id
    read = {id_: each for id_, each in outcomes.items() if isinstance(each, Extraction)}
    refused = {id_: each.reason for id_, each in outcomes.items() if isinstance(each, FileRefused)}
    blank = [id_ for id_, each in read.items() if not any(page.text for page in each.pages)]
    refused |= dict.fromkeys(blank, notices.NO_TEXT())
    found = await _terms_of({id_: (names[id_], [page.text for page in read[id_].pages]) for id_ in read})
    refused |= {id_: each for id_, each in found.items() if isinstance(each, Diagnostic)}
    terms = {id_: each for id_, each in found.items() if isinstance(each, list) and id_ not in refused}

    async def write() -> None:
        for document_id in terms:
            await store.save(database, document_id, read[document_id], b"")
        if again := blank + [id_ for id_, reason in refused.items() if reason.code in _OF_THE_MACHINE]:
            await database.execute(_WORTH_SENDING_AGAIN, {"ids": again})
        await _end(database, library_id, terms, refused)

    await despite_outage(write)


async def _terms_of(
    documents: Mapping[UUID, tuple[str, list[str]]],
) -> dict[UUID, list[PageTerms] | Diagnostic]:
    """If the child is stopped, each is tried alone, so that only the one at fault is refused."""
    try:
        return dict(zip(documents, await stored_terms.find(list(documents.values())), strict=True))
    except FileRefused as stopped:
        if len(documents) == 1:
            return dict.fromkeys(documents, stopped.reason)
        return {id_: (await _terms_of({id_: each}))[id_] for id_, each in documents.items()}


async def _end(
    database: Database,
    library_id: UUID,
    terms: Mapping[UUID, list[PageTerms]],
    refused: Mapping[UUID, Diagnostic],
) -> None:
    """A document deleted meanwhile, or ended by an earlier holder of the batch, is left alone."""
    async with database.transaction() as transaction:
        await transaction.execute(LOCK_LIBRARY, {"library": library_id})
        ended = await transaction.rows(_END, {"ids": list(terms), "status": "completed", "failure": None})
        ids = [row["id"] for row in ended]
        await stored_terms.save(transaction, ((id_, page) for id_ in ids for page in terms[id_]))
        await transaction.execute(_SEARCHABLE, {"ids": ids})
        for id_, reason in refused.items():
            if await transaction.execute(_END, {"ids": [id_], "status": "failed", "failure": jsonb(reason)}):
                await transaction.execute(_DROP_FILE, {"ids": [id_]})
        await transaction.execute(DROP_REPLACED, {"library": library_id})
