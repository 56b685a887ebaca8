"""What a provider says about a person, and whether to believe it."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Literal

from joserfc import jwt
from joserfc.errors import JoseError
from joserfc.jwk import KeySet

from conclave_gateway.accounts.fields import MAX_NAME_CHARACTERS, is_email
from conclave_gateway.identity.providers import Provider
from conclave_shared.values import Frozen, shorten

ALGORITHMS = ("RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "ES512")
CLOCK_LEEWAY_SECONDS = 60

Reason = Literal[
    "attempt_expired",
    "provider_refused",
    "provider_unavailable",
    "token_invalid",
    "email_missing",
    "email_unverified",
    "identity_taken",
]


class SignInFailed(Exception):
    """The sign-in page words `reason`; `detail` is for the log, and holds no secret."""

    def __init__(self, reason: Reason, detail: str = "") -> None:
        super().__init__(f"{reason} {detail}".strip())
        self.reason = reason


class Identity(Frozen):
    issuer: str
    subject: str
    email: str | None
    email_verified: bool
    name: str


def verified_claims(provider: Provider, issuer: str, keys: Any, id_token: str, nonce: str) -> dict[str, Any]:
    """Checks signature, issuer, audience, expiry and nonce. `keys` is the provider's JWK set."""
    issuers = [issuer, issuer.partition("://")[2]] if provider.id == "google" else [issuer]
    expected = jwt.JWTClaimsRegistry(
        leeway=CLOCK_LEEWAY_SECONDS,
        iss={"essential": True, "values": list(issuers)},
        aud={"essential": True, "value": provider.client_id},
        azp={"value": provider.client_id},
        sub={"essential": True},
        exp={"essential": True},
        nonce={"essential": True, "value": nonce},
    )
    return _signed_claims(id_token, keys, expected)


def signed_userinfo(provider: Provider, issuer: str, keys: Any, token: str) -> dict[str, Any]:
    """ProConnect's userinfo is a signed token."""
    expected = jwt.JWTClaimsRegistry(
        leeway=CLOCK_LEEWAY_SECONDS, iss={"value": issuer}, aud={"value": provider.client_id}
    )
    return _signed_claims(token, keys, expected)


def _signed_claims(token: str, keys: Any, expected: jwt.JWTClaimsRegistry) -> dict[str, Any]:
    try:
        claims = jwt.decode(token, KeySet.import_key_set(keys), algorithms=ALGORITHMS).claims
        expected.validate(claims)
    except (JoseError, ValueError, KeyError, TypeError) as error:
        raise SignInFailed("token_invalid", str(error)) from None
    return claims


def identity_from(issuer: str, claims: Mapping[str, Any], posted_user: str = "") -> Identity:
    email = claims.get("email")
    email = email if isinstance(email, str) and is_email(email) else None
    # Apple may send the flag as text. Outside ASCII, two addresses can have the same lower case.
    verified = email is not None and email.isascii() and str(claims.get("email_verified")).lower() == "true"
    parts = (claims.get("given_name"), claims.get("usual_name") or claims.get("family_name"))
    in_parts = " ".join(map(str, filter(None, parts)))
    name = shorten(str(claims.get("name") or in_parts or _posted_name(posted_user)), MAX_NAME_CHARACTERS)
    return Identity(
        issuer=issuer, subject=str(claims["sub"]), email=email, email_verified=verified, name=name
    )


def _posted_name(posted_user: str) -> str:
    """Apple gives the name once, in an unsigned field from which nothing else is taken."""
    with suppress(ValueError, KeyError, TypeError, AttributeError, RecursionError):
        name = json.loads(posted_user)["name"]
        return " ".join(filter(None, (name.get("firstName"), name.get("lastName"))))
    return ""
