from fastapi import APIRouter

from conclave_gateway.citations.checking import CitationCheck, CitationReport, check
from conclave_gateway.computing import THREADS, Compute

SHORT_CHARACTERS = 50_000

router = APIRouter(prefix="/api/v1/citations", tags=["citations"])


@router.post("/check")
async def check_citations(compute: Compute, asked: CitationCheck) -> CitationReport:
    """Corrects a text's citations against its sources, and finds each one's passage. Calls no model."""
    if len(asked.text) + sum(len(source.text or "") for source in asked.sources) < SHORT_CHARACTERS:
        return await THREADS.run(compute.account_id, check, asked)
    return await compute(check, asked)
