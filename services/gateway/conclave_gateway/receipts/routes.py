from typing import Literal

from fastapi import APIRouter

from conclave_gateway.accounts.access import Member
from conclave_gateway.context import Context
from conclave_gateway.receipts.signing import instance_key
from conclave_shared.runs.signatures import as_pem, written
from conclave_shared.values import Frozen

router = APIRouter(prefix="/api/v1/receipts", tags=["runs"])


class PublicKey(Frozen):
    algorithm: Literal["Ed25519"] = "Ed25519"
    public_key: str
    """Its 32 bytes in base64."""
    pem: str


@router.get("/key")
async def read_public_key(gateway: Context, _: Member) -> PublicKey:
    """The key that signs this instance's receipts, for `conclave verify --public-key`."""
    key = (await instance_key(gateway.database)).public_key()
    return PublicKey(public_key=written(key), pem=as_pem(key))
