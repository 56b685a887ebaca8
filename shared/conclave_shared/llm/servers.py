"""Where models are served."""

from typing import Literal

from pydantic import SecretStr

from conclave_shared.values import Frozen

ServerKind = Literal["openrouter", "compatible"]


class Server(Frozen):
    """A compatible server lists no capabilities, so `context_tokens` and `tools` stand for its models."""

    kind: ServerKind
    url: str
    key: SecretStr | None = None
    local: bool = False
    """A local server is free."""
    demo: bool = False
    context_tokens: int | None = None
    tools: bool = True
    timeout_seconds: float = 120.0
    """How long a call may go without news. Padding and keep-alive comments are not news."""
    cap_seconds: float = 600.0
    """How long a call may last, however steadily it writes. It is never less than `timeout_seconds`."""

    @property
    def token(self) -> str:
        """The key without the line break that a secret file often adds; empty when there is none."""
        return self.key.get_secret_value().strip() if self.key else ""
