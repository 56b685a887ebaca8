from fastapi import APIRouter, Depends, Request, Response

from conclave_gateway.accounts.access import from_our_pages
from conclave_gateway.accounts.passwords import hash_password, matches, store_hash, stored_hash
from conclave_gateway.accounts.sign_ins import sign_browser_in, sign_browser_out
from conclave_gateway.accounts.store import Account, account_by_email, create_account
from conclave_gateway.accounts.throttle import count_sign_up, password_attempt
from conclave_gateway.context import Context
from conclave_gateway.problems import Refusal
from conclave_gateway.sign_in import notices
from conclave_gateway.sign_in.redemption import redeem, valid_link
from conclave_gateway.sign_in.schemas import Credentials, LinkPreview, LinkToken, Redemption, SignUp

router = APIRouter(prefix="/api/v1/auth", tags=["sign-in"], dependencies=[Depends(from_our_pages)])


@router.post("/sign-up", status_code=204)
async def sign_up(gateway: Context, request: Request, given: SignUp) -> None:
    """Asks for an account. The answer is the same when the address is taken, and signs nobody in."""
    await count_sign_up(gateway.runtime, request)
    hashed = await hash_password(given.password)
    async with gateway.database.transaction() as transaction:
        account = await create_account(
            transaction, given.email, name=given.name, pending=True, verified=False
        )
        if account:
            await store_hash(transaction, account.id, hashed)


@router.post("/sign-in")
async def sign_in(gateway: Context, request: Request, response: Response, given: Credentials) -> Account:
    async with password_attempt(gateway.runtime, request, given.email):
        right = await matches(given.password, await stored_hash(gateway.database, given.email))
        account = await account_by_email(gateway.database, given.email) if right else None
        # If a request could sign in, signing up and then in would tell whether its address was free.
        if account is None or account.status == "pending":
            raise Refusal(401, notices.WRONG_CREDENTIALS())
    await sign_browser_in(gateway, request, response, account.id)
    return account


@router.post("/sign-out", status_code=204)
async def sign_out(gateway: Context, request: Request, response: Response) -> None:
    await sign_browser_out(gateway, request, response)


@router.post("/link/preview")
async def preview_link(gateway: Context, given: LinkToken) -> LinkPreview:
    """Says what a one-time link is for, without using it up."""
    link = await valid_link(gateway.database, given.token)
    return LinkPreview(purpose=link.purpose, email=link.email)


@router.post("/link")
async def redeem_link(gateway: Context, request: Request, response: Response, given: Redemption) -> Account:
    account = await redeem(gateway.database, given)
    await sign_browser_in(gateway, request, response, account.id)
    return account
