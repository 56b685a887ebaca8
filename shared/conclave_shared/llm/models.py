"""What is known about a model."""

import re
from typing import Literal, get_args

from conclave_shared.llm.servers import ServerKind
from conclave_shared.values import Frozen, Money

Effort = Literal["none", "minimal", "low", "medium", "high", "xhigh", "max"]
EFFORTS: tuple[Effort, ...] = get_args(Effort)


class ModelSpec(Frozen):
    """One entry of a server's catalogue. Prices are per token; None is unknown."""

    id: str
    server: ServerKind = "openrouter"
    server_name: str = ""
    api: Literal["openai", "ollama"] = "openai"
    name: str = ""
    vendor: str = ""
    canonical_slug: str | None = None
    aliases: tuple[str, ...] = ()
    kind: Literal["chat", "embedding"] = "chat"
    context_tokens: int | None = None
    max_output_tokens: int | None = None
    prompt_price_usd: Money | None = None
    completion_price_usd: Money | None = None
    parameters: tuple[str, ...] = ()
    efforts: tuple[Effort, ...] = ()
    """The reasoning efforts that it takes."""
    demo: bool = False
    unlisted: bool = False
    """The operator declared it, and its server does not confirm it."""
    created: int | None = None
    """When the catalogue first listed it, in seconds since the epoch."""
    expires: str | None = None
    text_only: bool = True
    """False when it also produces images or sound."""

    @property
    def served_id(self) -> str:
        """What its server calls it."""
        return self.id.removesuffix(f"@{self.server_name}") if self.server_name else self.id

    @property
    def structured(self) -> bool:
        """Whether the server holds replies to a JSON schema."""
        return "structured_outputs" in self.parameters

    @property
    def tools(self) -> bool:
        return "tools" in self.parameters

    def answers_to(self, served_name: str | None) -> bool:
        """Whether a reply's `model` names this one: it may be the dated slug, and may lack the variant."""
        base_id = self.id.partition(":")[0] if self.server == "openrouter" else self.served_id
        return served_name is not None and served_name in (self.id, base_id, self.canonical_slug)


def vendor_of(model_id: str) -> str:
    """The owner in `owner/name`, else the family: `qwen3:8b` and `qwen2.5:7b` share their blind spots."""
    owner, _, name = model_id.lower().removeprefix("~").rpartition("/")
    family = re.match("[a-z]+", name)
    return owner.rpartition("/")[2] or (family[0] if family else name)
