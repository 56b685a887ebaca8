import asyncio

from fastapi import APIRouter

from conclave_gateway.accounts.access import Member
from conclave_gateway.citations.checking import CitationCheck, CitationReport, check

router = APIRouter(prefix="/api/v1/citations", tags=["citations"])


@router.post("/check")
async def check_citations(_: Member, asked: CitationCheck) -> CitationReport:
    """Corrects a text's citations against its sources, and finds each one's passage. Calls no model."""
    return await asyncio.to_thread(check, asked)
