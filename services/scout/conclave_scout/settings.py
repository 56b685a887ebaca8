"""What the operator sets in the scout's environment. No other service needs these secrets."""

from typing import Self

from pydantic import Field, HttpUrl, SecretStr, field_validator, model_validator

from conclave_shared.environment.settings import Environment, read_environment


class ScoutSettings(Environment):
    exa_key: SecretStr | None = Field(default=None, validation_alias="EXA_API_KEY")
    exa_url: HttpUrl = HttpUrl("https://api.exa.ai")
    searxng_url: HttpUrl | None = None
    openlegi_token: SecretStr | None = Field(default=None, validation_alias="OPENLEGI_TOKEN")
    openlegi_url: HttpUrl = HttpUrl("https://mcp.openlegi.fr/legifrance/mcp")
    piste_client_id: SecretStr | None = Field(default=None, validation_alias="PISTE_CLIENT_ID")
    piste_client_secret: SecretStr | None = Field(default=None, validation_alias="PISTE_CLIENT_SECRET")
    piste_url: HttpUrl = HttpUrl("https://api.piste.gouv.fr/dila/legifrance/lf-engine-app")
    piste_token_url: HttpUrl = HttpUrl("https://oauth.piste.gouv.fr/api/oauth/token")
    judilibre_key: SecretStr | None = Field(default=None, validation_alias="JUDILIBRE_KEY")
    judilibre_url: HttpUrl = HttpUrl("https://api.piste.gouv.fr/cassation/judilibre/v1.0")
    eurlex_url: HttpUrl | None = None
    """EUR-Lex takes no key, so it is its address that an operator gives in order to allow it."""
    allow_private_sources: bool = False
    """Lets the `http` sources of packs reach private addresses. Search results never may."""
    search_budget_seconds: float = Field(default=30, gt=0, le=600)

    @field_validator("exa_key", "openlegi_token", "piste_client_id", "piste_client_secret", "judilibre_key")
    @classmethod
    def _fit_for_a_header(cls, secret: SecretStr | None) -> SecretStr | None:
        value = secret.get_secret_value().strip() if secret else ""
        if not (value.isascii() and value.isprintable()):
            raise ValueError("it holds a character that no key has; copy it again")
        return SecretStr(value) if value else None

    @model_validator(mode="after")
    def _both_halves(self) -> Self:
        if (self.piste_client_id is None) != (self.piste_client_secret is None):
            raise ValueError("PISTE needs both PISTE_CLIENT_ID and PISTE_CLIENT_SECRET")
        return self


def read_settings() -> ScoutSettings:
    return read_environment(ScoutSettings)
