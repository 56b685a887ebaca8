"""Loads a run's documents, and says what is missing from them."""

import math
from collections.abc import Sequence
from uuid import UUID

from conclave_analyst import awaiting, store
from conclave_analyst.notices import DOCUMENT_DELETED
from conclave_analyst.reading import notices
from conclave_analyst.reading.corpus import Corpus
from conclave_shared.documents.sizes import excess_of
from conclave_shared.jobs.model import StepFailed
from conclave_shared.jobs.notices import NO_WORKER
from conclave_shared.stages.work import Work
from conclave_shared.values.diagnostics import Diagnostic
from conclave_shared.values.material import AttachedDocument


async def gather(work: Work, attached: Sequence[AttachedDocument]) -> Corpus:
    """Raises StepFailed when no text at all can be read: an answer would rest on nothing."""
    if not attached:
        return Corpus((), {})
    failures = {each.id: await _await_reading(work, each.id) for each in attached}
    # Admission could not weigh the files that were still being read.
    if excess := await excess_of(work.runtime.database, [id_ for id_ in failures if not failures[id_]]):
        raise StepFailed(excess)
    documents, caveats = {}, []
    for document in attached:
        try:
            if cause := failures[document.id]:
                raise StepFailed(cause)
            documents[document.label] = await store.open_document(work.runtime.database, document.id)
        except StepFailed as failure:
            caveats.append(notices.DOCUMENT_LEFT_OUT(name=document.name, cause=failure.cause))
    corpus = Corpus(tuple(attached), documents)
    caveats += corpus.caveats()
    if not any(corpus.pages()):
        raise StepFailed(notices.NOTHING_READABLE(cause=caveats[0]))
    for caveat in caveats:
        work.note(caveat)
    return corpus


async def _await_reading(work: Work, document_id: UUID) -> Diagnostic | None:
    """Returns why the document cannot be used, if it cannot."""
    state = await awaiting.state_of(work, document_id)
    if state and state.failure and state.failure.code == NO_WORKER.code:
        # The file gave up waiting for an analyst, as this run did before it was resumed.
        await awaiting.try_again(work, document_id)
    state = await awaiting.ended(work, document_id, math.inf)
    return state.failure if state else DOCUMENT_DELETED()
