"""What opening a one-time link does."""

from psycopg.errors import UniqueViolation

from conclave_gateway.accounts.links import Link, find_link, use_up
from conclave_gateway.accounts.passwords import hash_password, store_hash
from conclave_gateway.accounts.sign_ins import close_sign_ins
from conclave_gateway.accounts.store import Account
from conclave_gateway.audit.log import record
from conclave_gateway.problems import Refusal
from conclave_gateway.sign_in import notices
from conclave_gateway.sign_in.schemas import Redemption
from conclave_shared.store.database import Database, Session

# Whoever signed up with the address before opening the link has never been able to store anything.
_DROP_REQUEST = """
DELETE FROM accounts WHERE email = lower(%(email)s) AND status = 'pending' AND id <> %(id)s
"""
_TAKE_OVER = """
UPDATE accounts SET email = lower(%(email)s), name = %(name)s, status = 'approved', is_admin = true
WHERE id = %(id)s
"""


async def valid_link(session: Session, token: str) -> Link:
    if link := await find_link(session, token):
        return link
    raise Refusal(410, notices.LINK_INVALID())


async def redeem(database: Database, given: Redemption) -> Account:
    """A refusal leaves the link usable. A new password ends the account's other sign-ins."""
    link = await valid_link(database, given.token)
    _check_complete(link, given)
    hashed = await hash_password(given.password) if given.password else None
    async with database.transaction() as transaction:
        if not await use_up(transaction, given.token):
            raise Refusal(410, notices.LINK_INVALID())
        if link.purpose == "first_admin":
            await _take_over(transaction, link, given)
        if hashed:
            await store_hash(transaction, link.account_id, hashed)
            await close_sign_ins(transaction, link.account_id)
        row = await transaction.one("SELECT * FROM accounts WHERE id = %(id)s", {"id": link.account_id})
    return Account.model_validate(row)


def _check_complete(link: Link, given: Redemption) -> None:
    if link.purpose == "first_admin" and given.email is None:
        raise Refusal(422, notices.LINK_NEEDS_EMAIL(), field="email")
    if link.purpose != "sign_in" and given.password is None:
        raise Refusal(422, notices.LINK_NEEDS_PASSWORD(), field="password")


async def _take_over(transaction: Session, link: Link, given: Redemption) -> None:
    """The account is the one that the terminal uses, so its owner finds the runs asked from there."""
    params = {"id": link.account_id, "email": given.email, "name": given.name}
    await transaction.execute(_DROP_REQUEST, params)
    try:
        await transaction.execute(_TAKE_OVER, params)
    except UniqueViolation:
        raise Refusal(409, notices.EMAIL_TAKEN(), field="email") from None
    await record(transaction, link.account_id, "account.first_admin", link.account_id)
