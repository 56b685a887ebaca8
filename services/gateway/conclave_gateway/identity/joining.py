"""A signed-in person joins a provider to their account. No address is compared, so none need be verified."""

from uuid import UUID

from conclave_gateway.accounts.store import digest
from conclave_gateway.identity.attempts import LIFETIME_SECONDS, Attempt
from conclave_gateway.identity.claims import Identity, SignInFailed
from conclave_gateway.identity.notices import LAST_WAY_IN
from conclave_gateway.identity.providers import Provider
from conclave_gateway.problems import Refusal
from conclave_shared.store.database import Database, Session

_BEGIN = """
INSERT INTO join_attempts VALUES (%(account)s, %(digest)s, now() + make_interval(secs => %(seconds)s))
ON CONFLICT (account_id) DO UPDATE SET digest = excluded.digest, expires_at = excluded.expires_at
"""
_TAKE = "DELETE FROM join_attempts WHERE digest = %(digest)s AND expires_at > now() RETURNING account_id"
_JOIN = """
INSERT INTO identities VALUES (%(issuer)s, %(subject)s, %(account)s)
ON CONFLICT (issuer, subject) DO UPDATE SET subject = identities.subject RETURNING account_id
"""
_ISSUERS = "SELECT rtrim(issuer, '/') AS issuer FROM identities WHERE account_id = %(account)s"
_LEAVE = "DELETE FROM identities WHERE account_id = %(account)s AND rtrim(issuer, '/') = %(issuer)s"
_HAS_PASSWORD = """
SELECT EXISTS (SELECT FROM passwords WHERE account_id = id) AS found FROM accounts
WHERE id = %(account)s FOR UPDATE
"""


async def begin(session: Session, account_id: UUID, attempt: Attempt) -> None:
    """The account is noted here, since Apple's return carries no sign-in cookie."""
    params = {"account": account_id, "digest": digest(attempt.secret), "seconds": LIFETIME_SECONDS}
    await session.execute(_BEGIN, params)


async def finish(session: Session, attempt: Attempt, identity: Identity) -> None:
    """Raises SignInFailed."""
    begun = await session.first(_TAKE, {"digest": digest(attempt.secret)})
    if begun is None:
        raise SignInFailed("attempt_expired")
    holder = await session.one(_JOIN, vars(identity) | {"account": begun["account_id"]})
    if holder != begun:
        raise SignInFailed("identity_taken")


async def joined(session: Session, account_id: UUID, providers: list[Provider]) -> list[Provider]:
    issuers = {row["issuer"] for row in await session.rows(_ISSUERS, {"account": account_id})}
    return [provider for provider in providers if provider.issuer.rstrip("/") in issuers]


async def leave(database: Database, account_id: UUID, provider: Provider, providers: list[Provider]) -> None:
    """Raises Refusal if the person could then no longer sign in."""
    params = {"account": account_id, "issuer": provider.issuer.rstrip("/")}
    async with database.transaction() as transaction:
        has_password = (await transaction.one(_HAS_PASSWORD, params))["found"]
        if not has_password and await joined(transaction, account_id, providers) == [provider]:
            raise Refusal(409, LAST_WAY_IN(provider=provider.name))
        await transaction.execute(_LEAVE, params)
