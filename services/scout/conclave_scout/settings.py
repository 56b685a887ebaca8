"""What the operator sets in the scout's environment. No other service needs these secrets."""

from pydantic import Field, HttpUrl, SecretStr, field_validator

from conclave_shared.environment.settings import Environment, read_environment


class ScoutSettings(Environment):
    exa_key: SecretStr | None = Field(default=None, validation_alias="EXA_API_KEY")
    exa_url: HttpUrl = HttpUrl("https://api.exa.ai")
    searxng_url: HttpUrl | None = None
    openlegi_token: SecretStr | None = Field(default=None, validation_alias="OPENLEGI_TOKEN")
    openlegi_url: HttpUrl = HttpUrl("https://mcp.openlegi.fr/legifrance/mcp")
    allow_private_sources: bool = False
    """Lets the `http` sources of packs reach private addresses. Search results never may."""
    search_budget_seconds: float = Field(default=30, gt=0, le=600)

    @field_validator("exa_key", "openlegi_token")
    @classmethod
    def _fit_for_a_header(cls, secret: SecretStr | None) -> SecretStr | None:
        value = secret.get_secret_value().strip() if secret else ""
        if not (value.isascii() and value.isprintable()):
            raise ValueError("it holds a character that no key has; copy it again")
        return SecretStr(value) if value else None


def read_settings() -> ScoutSettings:
    return read_environment(ScoutSettings)
