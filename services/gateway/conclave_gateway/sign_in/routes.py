from fastapi import APIRouter, Depends, Request, Response

from conclave_gateway.accounts.access import from_our_pages
from conclave_gateway.accounts.passwords import hash_password, matches, store_hash, stored_hash
from conclave_gateway.accounts.sign_ins import sign_browser_in, sign_browser_out
from conclave_gateway.accounts.store import Account, account_by_email, create_account
from conclave_gateway.accounts.throttle import count_sign_up, lift_lock_out, password_attempt
from conclave_gateway.context import Context
from conclave_gateway.problems import Refusal
from conclave_gateway.sign_in import notices
from conclave_gateway.sign_in.access_requests import forget_request, made_request, remember_request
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
    await remember_request(gateway.runtime, given.email, hashed)


@router.post("/sign-in")
async def sign_in(gateway: Context, request: Request, response: Response, given: Credentials) -> Account:
    async with password_attempt(gateway.runtime, request, given.email):
        right = await matches(given.password, await stored_hash(gateway.database, given.email))
        account = await account_by_email(gateway.database, given.email) if right else None
        requested = await made_request(gateway.runtime, given.email, given.password)
        # If a request could sign in, signing up and then in would tell whether its address was free.
        if account is None or account.status == "pending":
            raise Refusal(401, notices.NOT_APPROVED() if requested else notices.WRONG_CREDENTIALS())
    if requested:
        await forget_request(gateway.runtime, given.email)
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
    if given.password:
        await lift_lock_out(gateway.runtime, account.email)
        await forget_request(gateway.runtime, account.email)
    await sign_browser_in(gateway, request, response, account.id)
    return account
