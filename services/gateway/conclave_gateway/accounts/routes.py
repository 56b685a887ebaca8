from fastapi import APIRouter

from conclave_gateway.accounts.access import SignedIn
from conclave_gateway.accounts.store import Account

router = APIRouter(prefix="/api/v1", tags=["accounts"])


@router.get("/me")
async def read_me(account: SignedIn) -> Account:
    return account
