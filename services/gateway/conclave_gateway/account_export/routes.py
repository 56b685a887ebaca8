from datetime import UTC, datetime

from fastapi import APIRouter
from fastapi.responses import StreamingResponse

from conclave_gateway.account_export.archive import zipped
from conclave_gateway.account_export.contents import contents
from conclave_gateway.accounts.access import Member
from conclave_gateway.context import Context
from conclave_gateway.downloads import disposition

router = APIRouter(prefix="/api/v1/me", tags=["accounts"])


@router.get(
    "/export", response_class=StreamingResponse, responses={200: {"content": {"application/zip": {}}}}
)
async def export_my_data(gateway: Context, account: Member) -> StreamingResponse:
    """A zip: the account, each run with its calls, each document's file, and the rest as JSON. No secret."""
    return StreamingResponse(
        zipped(account.id, contents(gateway.database, account)),
        media_type="application/zip",
        headers=disposition(f"conclave-data-{datetime.now(UTC):%Y%m%d}.zip"),
    )
