from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from typing import Annotated

from fastapi import APIRouter, FastAPI, Query

from conclave_gateway.accounts.access import Admin
from conclave_gateway.context import Context
from conclave_gateway.spend.ledger import keep_folding
from conclave_gateway.spend.summary import SpendPeriod, SpendSummary, summarise
from conclave_shared.jobs.background import in_background


@asynccontextmanager
async def _folding(app: FastAPI) -> AsyncIterator[None]:
    async with in_background(keep_folding(app.state.gateway.database)):
        yield


router = APIRouter(prefix="/api/v1/admin", tags=["spend"], lifespan=_folding)


@router.get("/spend")
async def read_spend(gateway: Context, _: Admin, period: Annotated[SpendPeriod, Query()]) -> SpendSummary:
    """Deleting a run does not take its cost out."""
    return await summarise(gateway.database, period, datetime.now(UTC))
