"""Nothing of a library goes to the embedding model until its owner has read the cost and the destination."""

from decimal import Decimal
from urllib.parse import urlsplit
from uuid import UUID, uuid4

from conclave_gateway.libraries import notices
from conclave_gateway.libraries.intake import submit
from conclave_gateway.libraries.schemas import EmbeddingConsent, EmbeddingQuote
from conclave_gateway.problems import Refusal
from conclave_shared.documents.libraries import (
    BATCH_FILES,
    LIBRARY_EMBEDDING_JOB,
    LOCK_LIBRARY,
    LibraryEmbeddingOrder,
)
from conclave_shared.jobs.transitions import NewJob, transition
from conclave_shared.llm.models import ModelSpec
from conclave_shared.stages.asking.briefs import CHARACTERS_PER_TOKEN
from conclave_shared.stages.runtime import Runtime
from conclave_shared.values import Language
from conclave_shared.values.diagnostics import Diagnostic

_LEFT = """
SELECT id FROM documents WHERE library_id = %(library)s AND searchable
AND NOT EXISTS (SELECT FROM library_embedded WHERE document_id = id AND model = %(model)s)
"""
_JOBS = f"""
SELECT status, failure, created_at FROM library_jobs JOIN jobs ON id = job_id
WHERE library_id = %(library)s AND kind = '{LIBRARY_EMBEDDING_JOB}'
"""
_STATE = f"""
WITH remaining AS ({_LEFT}), attempts AS ({_JOBS})
SELECT (SELECT count(*) FROM remaining) AS documents,
       (SELECT coalesce(sum(octet_length(text)), 0)
        FROM document_pages JOIN remaining ON id = document_id) AS bytes,
       (SELECT count(*) FROM library_embedded
        WHERE library_id = %(library)s AND model = %(model)s) AS embedded,
       EXISTS (SELECT FROM attempts WHERE status = 'running') AS running,
       (SELECT failure FROM attempts WHERE failure IS NOT NULL LIMIT 1) AS failure
"""
_FORGET_ATTEMPTS = f"""
DELETE FROM library_jobs USING jobs
WHERE id = job_id AND library_id = %(library)s AND kind = '{LIBRARY_EMBEDDING_JOB}' AND status <> 'running'
"""


async def quote(runtime: Runtime, library_id: UUID, language: Language) -> EmbeddingQuote:
    model = _model((await runtime.setups.current()).embedding_model)
    state = await runtime.database.one(_STATE, {"library": library_id, "model": model.id})
    servers = {(each.kind, each.name): each for each in runtime.settings.servers}
    if (server := servers.get((model.server, model.server_name))) is None:
        raise Refusal(409, notices.NO_EMBEDDING_MODEL())
    tokens = -(-state["bytes"] // CHARACTERS_PER_TOKEN)
    price_usd = Decimal(0) if server.local else model.prompt_price_usd
    failure = state["failure"] if state["documents"] else None
    derived = {
        "model": model.id,
        "destination": urlsplit(server.url).hostname,
        "tokens": tokens,
        "estimated_cost_usd": None if price_usd is None else price_usd * tokens,
        "failure": failure and Diagnostic.model_validate(failure).text(language),
    }
    return EmbeddingQuote.model_validate(state | derived)


async def start(runtime: Runtime, owner_id: UUID, library_id: UUID, consent: EmbeddingConsent) -> None:
    setup = await runtime.setups.current()
    model = _model(setup.embedding_model)
    params = {"library": library_id, "model": model.id}
    async with transition(runtime) as change:
        await change.transaction.execute(LOCK_LIBRARY, params)
        if await change.transaction.rows(f"{_JOBS} AND status = 'running'", params):
            raise Refusal(409, notices.ALREADY_EMBEDDING())
        ids = [row["id"] for row in await change.transaction.rows(f"{_LEFT} ORDER BY id", params)]
        if consent.model != model.id or consent.documents < len(ids):
            raise Refusal(409, notices.QUOTE_OUTDATED())
        await change.transaction.execute(_FORGET_ATTEMPTS, params)
        for at in range(0, len(ids), BATCH_FILES):
            order = LibraryEmbeddingOrder(
                library_id=library_id, model=model, document_ids=tuple(ids[at : at + BATCH_FILES])
            )
            job = NewJob(
                uuid4(),
                LIBRARY_EMBEDDING_JOB,
                owner_id,
                order,
                setup.revision,
                "analyst",
                "libraries",
                "document.uploaded",
            )
            await submit(change, library_id, job)


def _model(model: ModelSpec | None) -> ModelSpec:
    if model is None:
        raise Refusal(409, notices.NO_EMBEDDING_MODEL())
    return model
