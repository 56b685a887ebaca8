"""What people do with their own account."""

from uuid import UUID

from fastapi import APIRouter, Request
from psycopg.errors import ForeignKeyViolation

from conclave_gateway.accounts import keys, notices, passwords, sign_ins
from conclave_gateway.accounts.access import Member, SignedIn, SignInToken
from conclave_gateway.accounts.erasure import erase_account, erase_history
from conclave_gateway.accounts.keys import ApiKey, KeyRequest, NewApiKey
from conclave_gateway.accounts.schemas import PasswordChange, Preferences, Security
from conclave_gateway.accounts.store import Account
from conclave_gateway.accounts.throttle import password_attempt
from conclave_gateway.audit.log import record
from conclave_gateway.context import Context
from conclave_gateway.problems import Refusal, not_found
from conclave_shared.jobs.transitions import transition

router = APIRouter(prefix="/api/v1/me", tags=["accounts"])

_SET_PREFERENCES = """
UPDATE accounts SET name = coalesce(%(name)s, name), default_pack = coalesce(%(default_pack)s, default_pack),
                    blocked_domains = coalesce(%(domains)s, blocked_domains),
                    instructions = coalesce(%(instructions)s, instructions)
WHERE id = %(id)s RETURNING *
"""


@router.get("")
async def read_me(account: SignedIn) -> Account:
    return account


@router.patch("")
async def set_preferences(gateway: Context, account: Member, given: Preferences) -> Account:
    domains = None if given.blocked_domains is None else list(dict.fromkeys(given.blocked_domains))
    try:
        row = await gateway.database.first(
            _SET_PREFERENCES, vars(given) | {"id": account.id, "domains": domains}
        )
    except ForeignKeyViolation:
        raise Refusal(422, notices.NO_SUCH_PACK(pack=given.default_pack), field="default_pack") from None
    if row is None:
        raise not_found()
    return Account.model_validate(row)


@router.delete("", status_code=204)
async def delete_my_account(gateway: Context, account: Member) -> None:
    """Deletes the account and everything that it has stored."""
    if account.is_admin:
        raise Refusal(409, notices.OWN_RIGHTS())
    async with transition(gateway.runtime) as change:
        await record(change.transaction, account.id, "account.deleted", account.id)
        await erase_account(gateway.runtime, change, account.id)


@router.delete("/history", status_code=204)
async def delete_my_history(gateway: Context, account: Member) -> None:
    """Deletes every run, conversation and document, and keeps the account."""
    async with transition(gateway.runtime) as change:
        await erase_history(gateway.runtime, change, account.id)


@router.get("/security")
async def read_security(gateway: Context, account: Member, token: SignInToken) -> Security:
    return Security(
        has_password=await passwords.stored_hash(gateway.database, account.email) is not None,
        sign_ins=tuple(await sign_ins.list_sign_ins(gateway.database, account.id, token)),
    )


@router.put("/password", status_code=204)
async def change_password(
    gateway: Context, request: Request, account: Member, token: SignInToken, given: PasswordChange
) -> None:
    """Signs every other browser out."""
    if stored := await passwords.stored_hash(gateway.database, account.email):
        async with password_attempt(gateway.runtime, request, account.email):
            if not await passwords.matches(given.current_password, stored):
                raise Refusal(422, notices.WRONG_CURRENT_PASSWORD(), field="current_password")
    hashed = await passwords.hash_password(given.password)
    async with gateway.database.transaction() as transaction:
        await passwords.store_hash(transaction, account.id, hashed)
        await sign_ins.close_sign_ins(transaction, account.id, but=token)


@router.delete("/sign-ins/{sign_in_id}", status_code=204)
async def revoke_sign_in(gateway: Context, account: Member, sign_in_id: UUID) -> None:
    if not await sign_ins.close_sign_in(gateway.database, account.id, sign_in_id):
        raise not_found()


@router.get("/keys")
async def list_api_keys(gateway: Context, account: Member) -> list[ApiKey]:
    return await keys.list_keys(gateway.database, account.id)


@router.post("/keys", status_code=201)
async def create_api_key(gateway: Context, account: Member, given: KeyRequest) -> NewApiKey:
    return await keys.create_key(gateway.database, account.id, given.name)


@router.delete("/keys/{key_id}", status_code=204)
async def revoke_api_key(gateway: Context, account: Member, key_id: UUID) -> None:
    await keys.revoke_key(gateway.database, account.id, key_id, gateway.runtime.settings.admin_key)
