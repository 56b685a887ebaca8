"""Where models are served."""

from typing import Literal, Self

from pydantic import SecretStr

from conclave_shared.values import Frozen

ServerKind = Literal["openrouter", "compatible"]


def server_key(kind: ServerKind, name: str) -> str:
    return f"{kind}:{name}" if name else kind


class Server(Frozen):
    """A compatible server lists no capabilities, so `context_tokens` and `tools` stand for its models."""

    kind: ServerKind
    name: str = ""
    """Tells several compatible servers apart. That of CONCLAVE_LLM_URL has none."""
    url: str
    key: SecretStr | None = None
    local: bool = False
    """A local server is free."""
    demo: bool = False
    context_tokens: int | None = None
    tools: bool = True
    declared: tuple[str, ...] = ()
    """Models that the operator says it serves, whether it lists them or not."""
    timeout_seconds: float = 120.0
    """How long a call may go without news. Padding and keep-alive comments are not news."""
    cap_seconds: float = 600.0
    """How long a call may last, however steadily it writes. It is never less than `timeout_seconds`."""

    @property
    def label(self) -> str:
        return "OpenRouter" if self.kind == "openrouter" else self.name or "CONCLAVE_LLM_URL"

    def registry_id(self, served_id: str) -> str:
        """Two servers may offer one model, so the ids of a named server end in its name."""
        return f"{served_id}@{self.name}" if self.name else served_id

    def root(self) -> Self:
        """The same server at the address where its own routes start."""
        return self.model_copy(update={"url": self.url.rstrip("/").removesuffix("/v1")})

    @property
    def token(self) -> str:
        """The key without the line break that a secret file often adds; empty when there is none."""
        return self.key.get_secret_value().strip() if self.key else ""
