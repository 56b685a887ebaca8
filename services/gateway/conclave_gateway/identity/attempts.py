"""One trip to a provider and back. The browser keeps its secret, so any gateway can see it through."""

import hashlib
import hmac
import re
import secrets
from base64 import urlsafe_b64encode
from dataclasses import dataclass
from typing import Self
from urllib.parse import quote, unquote

COOKIE = "conclave_attempt"
LIFETIME_SECONDS = 600

_JOINS = "join~"
_OWN_PATH = re.compile(r"/(?!/)[!-\[\]-~]{0,900}")


@dataclass(frozen=True)
class Attempt:
    secret: str
    destination: str

    @classmethod
    def begin(cls, destination: str, *, joins: bool = False) -> Self:
        return cls(_JOINS * joins + secrets.token_urlsafe(32), own_path(destination))

    @classmethod
    def from_cookie(cls, cookie: str | None, state: str) -> Self | None:
        """None unless this browser began the attempt that `state` comes from."""
        secret, _, destination = (cookie or "").partition(".")
        attempt = cls(secret, own_path(unquote(destination)))
        same = hmac.compare_digest(attempt.state.encode(), state.encode(errors="replace"))
        return attempt if secret and same else None

    @property
    def joins(self) -> bool:
        """Whether it joins the provider to an account, instead of signing in."""
        return self.secret.startswith(_JOINS)

    @property
    def cookie(self) -> str:
        return f"{self.secret}.{quote(self.destination, safe='')}"

    @property
    def state(self) -> str:
        return _hashed(f"state {self.secret}")

    @property
    def nonce(self) -> str:
        return _hashed(f"nonce {self.secret}")

    @property
    def code_verifier(self) -> str:
        return _hashed(f"verifier {self.secret}")

    @property
    def code_challenge(self) -> str:
        return _hashed(self.code_verifier)


def own_path(destination: str) -> str:
    """Anything that a browser could read as another site becomes the home page."""
    return destination if _OWN_PATH.fullmatch(destination) else "/"


def _hashed(text: str) -> str:
    return urlsafe_b64encode(hashlib.sha256(text.encode()).digest()).rstrip(b"=").decode()
