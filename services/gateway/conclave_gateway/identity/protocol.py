"""OpenID Connect's authorization code flow. Nothing is cached, so a provider may rotate its keys at will."""

import asyncio
from base64 import b64encode
from dataclasses import dataclass
from typing import Any, TypeVar
from urllib.parse import quote

import httpx
from pydantic import BaseModel, ValidationError
from pydantic_core import to_json

from conclave_gateway.identity.attempts import Attempt
from conclave_gateway.identity.claims import (
    Identity,
    SignInFailed,
    identity_from,
    signed_userinfo,
    verified_claims,
)
from conclave_gateway.identity.providers import Provider
from conclave_shared.environment.settings import HttpAddress
from conclave_shared.values import Frozen

TIMEOUT_SECONDS = 15

V = TypeVar("V", bound=BaseModel)


class _Discovery(Frozen):
    issuer: str
    authorization_endpoint: HttpAddress
    token_endpoint: HttpAddress
    jwks_uri: HttpAddress
    userinfo_endpoint: HttpAddress | None = None
    token_endpoint_auth_methods_supported: tuple[str, ...] = ("client_secret_basic",)
    scopes_supported: tuple[str, ...] = ()

    @property
    def is_proconnect(self) -> bool:
        if self.scopes_supported:
            return "usual_name" in self.scopes_supported
        return self.issuer.rstrip("/").endswith("/api/v2")

    @property
    def scope(self) -> str:
        if self.is_proconnect:
            return "openid email given_name usual_name"
        offered = not self.scopes_supported or "profile" in self.scopes_supported
        return "openid email profile" if offered else "openid email"

    @property
    def takes_basic_authentication(self) -> bool:
        return "client_secret_basic" in self.token_endpoint_auth_methods_supported and not self.is_proconnect


class _Tokens(Frozen):
    id_token: str
    access_token: str = ""


class _Keys(Frozen):
    keys: list[dict[str, Any]]


class _UserInfo(Frozen):
    sub: str
    email: Any = None
    email_verified: Any = None
    name: Any = None
    given_name: Any = None
    usual_name: Any = None
    family_name: Any = None


@dataclass(frozen=True)
class Flow:
    """Every method raises SignInFailed."""

    http: httpx.AsyncClient
    provider: Provider
    redirect_uri: str
    attempt: Attempt

    async def authorization_url(self) -> str:
        found = await self._discover()
        query = {
            "response_type": "code",
            "client_id": self.provider.client_id,
            "redirect_uri": self.redirect_uri,
            "state": self.attempt.state,
            "nonce": self.attempt.nonce,
        }
        if self.provider.posts_back:
            query |= {"scope": "openid email name", "response_mode": "form_post"}
        else:
            challenge = {"code_challenge": self.attempt.code_challenge, "code_challenge_method": "S256"}
            query |= {"scope": found.scope, **challenge}
        return str(httpx.URL(found.authorization_endpoint).copy_merge_params(query))

    async def identify(self, code: str, posted_user: str) -> Identity:
        found = await self._discover()
        tokens = await self._exchange(found, code)
        keys = (await self._fetch(_Keys, "GET", found.jwks_uri)).model_dump()
        claims = verified_claims(self.provider, found.issuer, keys, tokens.id_token, self.attempt.nonce)
        if "email" not in claims and found.userinfo_endpoint and not self.attempt.joins:
            bearer = {"Authorization": f"Bearer {tokens.access_token}"}
            response = await self._send("GET", found.userinfo_endpoint, headers=bearer)
            content = response.content
            if "application/jwt" in response.headers.get("content-type", "").lower():
                content = to_json(signed_userinfo(self.provider, found.issuer, keys, response.text.strip()))
            more = _read(_UserInfo, content, found.userinfo_endpoint)
            if more.sub == claims["sub"]:
                claims |= {"email_verified": None} | more.model_dump(exclude_none=True)
        return identity_from(found.issuer, claims, posted_user)

    async def _discover(self) -> _Discovery:
        issuer = self.provider.issuer.rstrip("/")
        found = await self._fetch(_Discovery, "GET", f"{issuer}/.well-known/openid-configuration")
        if found.issuer.rstrip("/") != issuer:
            raise SignInFailed("provider_unavailable", f"its discovery document is that of {found.issuer!r}")
        return found

    async def _exchange(self, found: _Discovery, code: str) -> _Tokens:
        form = {"grant_type": "authorization_code", "code": code, "redirect_uri": self.redirect_uri}
        if not self.provider.posts_back:
            form["code_verifier"] = self.attempt.code_verifier
        client_id, secret, headers = self.provider.client_id, self.provider.client_secret(), {}
        if found.takes_basic_authentication and not self.provider.posts_back:
            pair = f"{quote(client_id, safe='')}:{quote(secret, safe='')}"
            headers["Authorization"] = f"Basic {b64encode(pair.encode()).decode()}"
        else:
            form |= {"client_id": client_id, "client_secret": secret}
        return await self._fetch(_Tokens, "POST", found.token_endpoint, data=form, headers=headers)

    async def _fetch(self, shape: type[V], method: str, url: str, **options: Any) -> V:
        return _read(shape, (await self._send(method, url, **options)).content, url)

    async def _send(self, method: str, url: str, **options: Any) -> httpx.Response:
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                response = await self.http.request(method, url, **options)
            if response.is_success:
                return response
        except (httpx.HTTPError, httpx.InvalidURL, TimeoutError) as error:
            raise SignInFailed("provider_unavailable", f"{type(error).__name__} at {url}") from None
        detail = f"HTTP {response.status_code} at {url}"
        if method == "POST" and response.is_client_error:
            raise SignInFailed("provider_refused", f"{detail}: check the client's id and secret")
        raise SignInFailed("provider_unavailable", detail)


def _read(shape: type[V], content: bytes, url: str) -> V:
    try:
        return shape.model_validate_json(content)
    except ValidationError:
        raise SignInFailed("provider_unavailable", f"an unexpected reply at {url}") from None
