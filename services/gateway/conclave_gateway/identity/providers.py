"""The identity providers that the operator has configured."""

import time
from dataclasses import dataclass
from typing import Literal

from joserfc import jwt
from joserfc.errors import JoseError
from joserfc.jwk import ECKey
from pydantic import SecretStr

from conclave_shared.environment.settings import Environment, HttpAddress, SettingsError

APPLE_SECRET_SECONDS = 300

ProviderId = Literal["google", "apple", "oidc"]


class IdentitySettings(Environment):
    google_client_id: str = ""
    google_client_secret: SecretStr = SecretStr("")
    google_issuer: HttpAddress = "https://accounts.google.com"

    apple_client_id: str = ""
    apple_team_id: str = ""
    apple_key_id: str = ""
    apple_private_key: SecretStr = SecretStr("")
    apple_issuer: HttpAddress = "https://appleid.apple.com"

    oidc_issuer: HttpAddress | None = None
    oidc_client_id: str = ""
    oidc_client_secret: SecretStr = SecretStr("")
    oidc_name: str = "SSO"


@dataclass(frozen=True)
class AppleKey:
    team_id: str
    key_id: str
    key: ECKey


@dataclass(frozen=True)
class Provider:
    id: ProviderId
    name: str
    issuer: str
    client_id: str
    credential: SecretStr | AppleKey

    @property
    def posts_back(self) -> bool:
        """Apple returns by a cross-site form, and has neither PKCE nor a userinfo endpoint."""
        return self.id == "apple"

    def client_secret(self) -> str:
        credential = self.credential
        if isinstance(credential, SecretStr):
            return credential.get_secret_value().strip()
        now = int(time.time())
        claims = {"iss": credential.team_id, "sub": self.client_id, "aud": self.issuer}
        validity = {"iat": now, "exp": now + APPLE_SECRET_SECONDS}
        return jwt.encode({"alg": "ES256", "kid": credential.key_id}, claims | validity, credential.key)


def configured_providers(settings: IdentitySettings) -> dict[ProviderId, Provider]:
    """Raises SettingsError for a provider that is only partly configured."""
    providers = []
    if _all_or_none(settings, "google_client_id", "google_client_secret"):
        client_id, secret = settings.google_client_id, settings.google_client_secret
        providers.append(Provider("google", "Google", settings.google_issuer, client_id, secret))
    if _all_or_none(settings, "apple_client_id", "apple_team_id", "apple_key_id", "apple_private_key"):
        client_id, key = settings.apple_client_id, _apple_key(settings)
        providers.append(Provider("apple", "Apple", settings.apple_issuer, client_id, key))
    if _all_or_none(settings, "oidc_issuer", "oidc_client_id", "oidc_client_secret"):
        client_id, secret = settings.oidc_client_id, settings.oidc_client_secret
        providers.append(Provider("oidc", settings.oidc_name, str(settings.oidc_issuer), client_id, secret))
    return {provider.id: provider for provider in providers}


def _all_or_none(settings: IdentitySettings, *fields: str) -> bool:
    missing = [f"CONCLAVE_{field.upper()}" for field in fields if not getattr(settings, field)]
    if 0 < len(missing) < len(fields):
        raise SettingsError(f"A sign-in provider is partly configured: set {', '.join(missing)} too.")
    return not missing


def _apple_key(settings: IdentitySettings) -> AppleKey:
    # Many secret stores keep a file on one line.
    pem = settings.apple_private_key.get_secret_value().replace("\\n", "\n").strip()
    try:
        key = ECKey.import_key(pem)
        jwt.encode({"alg": "ES256"}, {}, key)
    except (ValueError, TypeError, JoseError):
        raise SettingsError("CONCLAVE_APPLE_PRIVATE_KEY must hold the text of Apple's .p8 file.") from None
    return AppleKey(settings.apple_team_id, settings.apple_key_id, key)
