"""The environment that every service reads, validated once at start."""

import re
from itertools import starmap
from typing import Annotated, Literal, Self, TypeVar

from pydantic import (
    BaseModel,
    Field,
    FilePath,
    NonNegativeFloat,
    PositiveFloat,
    PositiveInt,
    SecretStr,
    TypeAdapter,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from conclave_shared.llm.servers import Server
from conclave_shared.values.rule_sets import RuleSetName

HttpAddress = Annotated[str, Field(pattern=r"^https?://\S+$")]


class SettingsError(Exception):
    """The environment cannot work. The message is one line that names the setting."""


class Environment(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="CONCLAVE_", env_ignore_empty=True, frozen=True, populate_by_name=True
    )


class KafkaSettings(Environment):
    kafka_bootstrap: str | None = None
    kafka_tls: bool = False
    kafka_ca_file: FilePath | None = None
    kafka_sasl_mechanism: Literal["PLAIN", "SCRAM-SHA-256", "SCRAM-SHA-512"] | None = None
    kafka_username: str = ""
    kafka_password: SecretStr = SecretStr("")
    topic_prefix: Annotated[str, Field(pattern=r"^[A-Za-z0-9._-]{1,100}$")] = "conclave"
    topic_partitions: PositiveInt = 3
    topic_replication: PositiveInt | None = None
    """By default three, which managed clusters require, or as many as there are brokers."""
    topic_retention_hours: PositiveInt = 168

    @model_validator(mode="after")
    def _sasl_is_whole_or_absent(self) -> Self:
        fields = ("kafka_sasl_mechanism", "kafka_username", "kafka_password")
        missing = [f"CONCLAVE_{field.upper()}" for field in fields if not getattr(self, field)]
        if 0 < len(missing) < len(fields):
            raise SettingsError(f"Kafka's SASL is partly configured: set {' and '.join(missing)} too.")
        return self


class CompatibleServer(BaseModel, frozen=True, extra="forbid"):
    url: HttpAddress
    key: SecretStr | None = None
    local: bool = False
    demo: bool = False
    tools: bool = True
    context_tokens: PositiveInt | None = None


_SERVER_NAME = "[a-z][a-z0-9-]{0,29}"
NamedServers = dict[Annotated[str, Field(pattern=f"^{_SERVER_NAME}$")], CompatibleServer]

_SERVERS_SHAPE = '{"mistral": {"url": "https://api.mistral.ai/v1", "key": "..."}}'


class Settings(KafkaSettings):
    database_url: SecretStr
    database_connections: PositiveInt = 10
    redis_url: SecretStr

    openrouter_api_key: SecretStr | None = Field(None, validation_alias="OPENROUTER_API_KEY")
    openrouter_url: HttpAddress = "https://openrouter.ai/api/v1"
    llm_url: HttpAddress | None = None
    llm_key: SecretStr | None = None
    llm_local: bool = False
    llm_demo: bool = False
    llm_tools: bool = True
    llm_context_tokens: PositiveInt | None = None
    llm_servers: Annotated[NamedServers, NoDecode] = Field(default_factory=dict)
    models: str = ""
    rules: RuleSetName = "reinforced"
    """The set that a new instance starts with."""
    call_timeout_seconds: PositiveFloat = 120
    call_cap_seconds: PositiveFloat = 600
    local_call_timeout_seconds: PositiveFloat = 600
    local_call_cap_seconds: PositiveFloat = 3_600
    outage_patience_seconds: NonNegativeFloat = 120
    """How long a step that a run needs waits for a provider that is full or down."""

    admin_key: Annotated[SecretStr, Field(max_length=500)] | None = None
    public_url: HttpAddress | None = None

    slots: PositiveInt | None = None
    """How many runs one replica works on at once; each service has its own default."""
    lease_seconds: PositiveFloat = 15
    abandon_seconds: PositiveFloat = 600

    @field_validator("llm_servers", mode="before")
    @classmethod
    def _read_servers(cls, given: object) -> object:
        try:
            return TypeAdapter(NamedServers).validate_json(given) if isinstance(given, str) else given
        except ValidationError as error:
            first = error.errors()[0]
            # Any other part of the place is the operator's text, and may be a key pasted amiss.
            field = "".join(f"{part}: " for part in first["loc"][1:] if part in CompatibleServer.model_fields)
            raise SettingsError(
                f"CONCLAVE_LLM_SERVERS is invalid: {field}{first['msg']}. It looks like {_SERVERS_SHAPE}."
            ) from None

    @property
    def model_ids(self) -> tuple[str, ...]:
        return tuple(filter(None, map(str.strip, self.models.split(","))))

    @property
    def servers(self) -> tuple[Server, ...]:
        compatible = ({"": unnamed} if (unnamed := self._unnamed()) else {}) | self.llm_servers
        return (*filter(None, [self._openrouter()]), *starmap(self._compatible, compatible.items()))

    def _openrouter(self) -> Server | None:
        if self.openrouter_api_key is None:
            return None
        return Server(
            kind="openrouter",
            url=self.openrouter_url,
            key=self.openrouter_api_key,
            timeout_seconds=self.call_timeout_seconds,
            cap_seconds=self.call_cap_seconds,
        )

    def _unnamed(self) -> CompatibleServer | None:
        if self.llm_url is None:
            return None
        return CompatibleServer(
            url=self.llm_url,
            key=self.llm_key,
            local=self.llm_local,
            demo=self.llm_demo,
            tools=self.llm_tools,
            context_tokens=self.llm_context_tokens,
        )

    def _compatible(self, name: str, given: CompatibleServer) -> Server:
        return Server(
            kind="compatible",
            name=name,
            url=given.url,
            key=given.key,
            local=given.local,
            demo=given.demo,
            tools=given.tools and not given.demo,
            context_tokens=given.context_tokens,
            declared=self._declared(name),
            timeout_seconds=self.local_call_timeout_seconds if given.local else self.call_timeout_seconds,
            cap_seconds=self.local_call_cap_seconds if given.local else self.call_cap_seconds,
        )

    def _declared(self, name: str) -> tuple[str, ...]:
        """The ids of CONCLAVE_MODELS that can only be this server's. All of OpenRouter's hold a slash."""
        if name:
            return tuple(id_.removesuffix(f"@{name}") for id_ in self.model_ids if id_.endswith(f"@{name}"))
        unnamed = (id_ for id_ in self.model_ids if not re.search(f"@{_SERVER_NAME}$", id_))
        return tuple(id_ for id_ in unnamed if "/" not in id_ or self.openrouter_api_key is None)


E = TypeVar("E", bound=BaseSettings)


def read_environment(shape: type[E]) -> E:
    """Raises SettingsError, which never repeats a value since it may be a secret."""
    try:
        return shape()
    except ValidationError as error:
        first = error.errors()[0]
        field = str(first["loc"][0])
        name = field if field.isupper() else f"CONCLAVE_{field.upper()}"
        fault = "is not set" if first["type"] == "missing" else f"is invalid: {first['msg']}"
        raise SettingsError(f"{name} {fault}.") from None
