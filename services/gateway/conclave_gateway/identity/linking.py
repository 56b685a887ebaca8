"""Finds, links or creates the account behind an identity."""

from uuid import UUID

from conclave_gateway.accounts.store import create_account
from conclave_gateway.identity.claims import Identity, SignInFailed
from conclave_shared.store.database import Database, Session

_KNOWN = "SELECT account_id FROM identities WHERE issuer = %(issuer)s AND subject = %(subject)s"
_HOLDER = "SELECT id, email_verified FROM accounts WHERE email = lower(%(email)s) FOR UPDATE"
_LINK = "INSERT INTO identities VALUES (%(issuer)s, %(subject)s, %(account)s) ON CONFLICT DO NOTHING"
_SHUT_OUT_CLAIMANT = """
WITH passwords AS (DELETE FROM passwords WHERE account_id = %(id)s),
     sign_ins AS (DELETE FROM sign_ins WHERE account_id = %(id)s),
     identities AS (DELETE FROM identities WHERE account_id = %(id)s),
     joins AS (DELETE FROM join_attempts WHERE account_id = %(id)s),
     links AS (DELETE FROM links WHERE account_id = %(id)s),
     keys AS (UPDATE api_keys SET revoked_at = now() WHERE account_id = %(id)s AND revoked_at IS NULL)
UPDATE accounts SET email_verified = true WHERE id = %(id)s
"""


async def account_for(database: Database, identity: Identity) -> UUID:
    """A new account is pending. Raises SignInFailed."""
    async with database.transaction() as transaction:
        known = await transaction.first(_KNOWN, vars(identity))
        account_id: UUID = known["account_id"] if known else await _new_or_holder(transaction, identity)
        await transaction.execute(_LINK, vars(identity) | {"account": account_id})
    return account_id


async def _new_or_holder(transaction: Session, identity: Identity) -> UUID:
    if identity.email is None:
        raise SignInFailed("email_missing")
    created = await create_account(
        transaction, identity.email, name=identity.name, pending=True, verified=identity.email_verified
    )
    if created:
        return created.id
    if not identity.email_verified:
        raise SignInFailed("email_unverified")
    holder = await transaction.one(_HOLDER, vars(identity))
    if not holder["email_verified"]:
        # Anyone can sign up with this person's address, and wait for them to bring the account to life.
        await transaction.execute(_SHUT_OUT_CLAIMANT, holder)
    holder_id: UUID = holder["id"]
    return holder_id
