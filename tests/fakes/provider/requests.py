"""A request as the provider received it."""

import hashlib
from dataclasses import dataclass


@dataclass(frozen=True)
class Request:
    body: dict

    @property
    def role(self):
        if "input" in self.body:
            return "embedding"
        if "model" not in self.body:
            return "catalogue"
        return self._json_schema.get("name") or ("tools" if self.body.get("tools") else "text")

    @property
    def model(self):
        return self.body.get("model")

    @property
    def fallbacks(self):
        return self.body.get("models", [])

    @property
    def output_limit(self):
        return self.body.get("max_tokens") or self.body.get("max_completion_tokens")

    @property
    def schema(self):
        return self._json_schema.get("schema")

    @property
    def messages(self):
        return self.body.get("messages", [])

    @property
    def inputs(self):
        """The texts of an embeddings request."""
        texts = self.body.get("input", [])
        return [texts] if isinstance(texts, str) else texts

    @property
    def system(self):
        return self._said_by("system")

    @property
    def user(self):
        return self._said_by("user")

    @property
    def prompt(self):
        return "\n\n".join(self.inputs) or self._said_by("system", "user", "assistant", "tool")

    @property
    def cached(self):
        """The prompt up to its last cache mark. A mark on the request itself stands at its end."""
        seen = cached = ""
        for message in self.messages:
            content = message.get("content")
            for part in content if isinstance(content, list) else [{"text": content or ""}]:
                seen += part["text"]
                cached = seen if "cache_control" in part else cached
        return seen if "cache_control" in self.body else cached

    @property
    def digest(self):
        """Equal for two requests that ask the same thing of the same model."""
        return hashlib.sha256(f"{self.role}\n{self.model}\n{self.prompt}".encode()).hexdigest()[:16]

    @property
    def _json_schema(self):
        return self.body.get("response_format", {}).get("json_schema", {})

    def _said_by(self, *roles):
        return "\n\n".join(_text(message) for message in self.messages if message["role"] in roles)


def _text(message):
    content = message.get("content") or ""
    return content if isinstance(content, str) else "".join(part["text"] for part in content)
