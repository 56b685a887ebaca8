from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.responses import StreamingResponse

from conclave_gateway.accounts.access import Admin
from conclave_gateway.analytics.export import export_runs
from conclave_gateway.analytics.figures import analyse
from conclave_gateway.analytics.schemas import Analytics
from conclave_gateway.analytics.window import AnalyticsWindow, WindowRequest, resolve
from conclave_gateway.context import Context
from conclave_gateway.downloads import disposition
from conclave_gateway.spreadsheet import MEDIA_TYPE
from conclave_shared.store.database import Session
from conclave_shared.values import Language

Requested = Annotated[WindowRequest, Query()]


class ExportRequest(WindowRequest):
    headings: Language = "en"


router = APIRouter(prefix="/api/v1/analytics", tags=["analytics"])


@router.get("")
async def read_analytics(gateway: Context, _: Admin, requested: Requested) -> Analytics:
    return await analyse(gateway.database, await _window(gateway.database, requested))


@router.get("/runs.csv", response_class=StreamingResponse, responses={200: {"content": {"text/csv": {}}}})
async def export_analytics(
    gateway: Context, _: Admin, requested: Annotated[ExportRequest, Query()]
) -> StreamingResponse:
    """One line a run. Pass the `window` of the figures to get exactly their runs."""
    window = await _window(gateway.database, requested)
    headers = disposition(f"conclave-runs-{window.first_day}-to-{window.last_day}.csv")
    lines = await export_runs(gateway.database, window, requested.headings)
    return StreamingResponse(lines, 200, headers, MEDIA_TYPE)


async def _window(session: Session, requested: WindowRequest) -> AnalyticsWindow:
    """By the database's clock, which is the one that dates runs."""
    return resolve(requested, (await session.one("SELECT now()"))["now"])
