from datetime import datetime
from typing import Annotated, Literal, Self

from pydantic import Field

from conclave_shared.llm.models import ModelSpec
from conclave_shared.llm.servers import ServerKind
from conclave_shared.store.database import Row
from conclave_shared.values import TIDY, Frozen, Money, Submitted
from conclave_shared.values.diagnostics import Diagnostic

MAX_MODEL_ID_CHARACTERS = 500
MAX_MODELS_AT_ONCE = 5_000

ModelId = Annotated[str, Field(min_length=1, max_length=MAX_MODEL_ID_CHARACTERS), TIDY]
ModelIds = Annotated[tuple[ModelId, ...], Field(max_length=MAX_MODELS_AT_ONCE)]


class RegisteredModel(Frozen):
    """Prices are per token; null is unknown."""

    id: str
    server: ServerKind
    name: str
    vendor: str
    kind: Literal["chat", "embedding"]
    context_tokens: int | None
    prompt_price_usd: Money | None
    completion_price_usd: Money | None
    parameters: tuple[str, ...]
    structured: bool
    tools: bool
    demo: bool
    active: bool
    listed: bool
    """False once it has left its server's catalogue. It then serves no run, even if active."""
    synced_at: datetime

    @classmethod
    def from_row(cls, row: Row) -> Self:
        spec = ModelSpec.model_validate(row["spec"])
        return cls.model_validate(row | vars(spec) | {"structured": spec.structured, "tools": spec.tools})


class Registry(Frozen):
    servers: tuple[ServerKind, ...]
    """Those configured. Their addresses and keys are never shown."""
    models: tuple[RegisteredModel, ...]


class ServerSync(Frozen):
    server: ServerKind
    server_name: str = ""
    """Its name in CONCLAVE_LLM_SERVERS, if it is there."""
    listed: int = 0
    added: int = 0
    withdrawn: int = 0
    failure: Diagnostic | None = None


class Activation(Submitted):
    ids: ModelIds
    active: bool


class StarterSet(Frozen):
    needed: bool
    """True while no model can serve a run."""
    models: tuple[RegisteredModel, ...]
    """Empty when no server is configured."""


class ModelChoice(Submitted):
    model: ModelId


class ModelSettings(Submitted):
    data_collection: Literal["allow", "deny"] = "deny"
    """With `deny`, OpenRouter uses only hosts that do not train on prompts. They may still keep them."""
    zdr: bool = False
    """Zero data retention: only hosts that keep nothing. It implies `deny`. Left out, it is unchanged."""
    embedding_model: ModelId | None = None
    panel_size: Annotated[int, Field(ge=2, le=5)] = 3
    """How many models debate."""
    page_budget: Annotated[int, Field(ge=6, le=500)] = 60
    """How many pages the analyst may read in one run."""
