"""Google, Apple and ProConnect, in what a generic mock leaves out: secrets, PKCE, forms, faulty tokens."""

import hashlib
import json
import secrets
import time
from base64 import b64encode, urlsafe_b64encode

from joserfc import jwt
from joserfc.jwk import ECKey, RSAKey
from starlette.applications import Starlette
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from tests.fakes.sources.server import FakeSource


class FakeIssuer(FakeSource):
    """`consent` stands for the person at the provider's page."""

    client_id = "conclave.example.org"
    discovery = {}

    def __init__(self):
        super().__init__()
        self.key, self._grants = RSAKey.generate_key(parameters={"kid": "one"}), {}

    def app(self):
        return Starlette(
            routes=[
                Route("/.well-known/openid-configuration", self._describe),
                Route("/keys", lambda _: JSONResponse({"keys": [self.key.as_dict(private=False)]})),
                Route("/token", self._exchange, methods=["POST"]),
            ]
        )

    def consent(self, query, *, key=None, **claims):
        """Returns the callback's fields. `claims` go in the ID token, over the right ones."""
        assert (query["client_id"], query["response_type"]) == (self.client_id, "code")
        right = {
            "iss": self.url,
            "aud": self.client_id,
            "exp": int(time.time()) + 600,
            "nonce": query["nonce"],
        }
        code = secrets.token_hex()
        self._grants[code] = (
            query,
            jwt.encode({"alg": "RS256", "kid": "one"}, right | claims, key or self.key),
        )
        return {"state": query["state"], "code": code}

    async def _describe(self, _):
        paths = {"authorization_endpoint": "authorize", "token_endpoint": "token", "jwks_uri": "keys"}
        addresses = {name: f"{self.url}/{path}" for name, path in paths.items()}
        return JSONResponse({"issuer": self.url, **addresses, **self.discovery})

    async def _exchange(self, request):
        async with request.form() as form:
            query, token = self._grants.pop(form["code"], (None, None))
            if query and form["redirect_uri"] == query["redirect_uri"] and self._trusts(request, form, query):
                return JSONResponse({"access_token": "unused", "token_type": "Bearer", "id_token": token})
        return JSONResponse({"error": "invalid_grant"}, 400)


class FakeGoogle(FakeIssuer):
    SECRET = "google-secret"

    def settings(self):
        return {
            "google_issuer": self.url,
            "google_client_id": self.client_id,
            "google_client_secret": self.SECRET,
        }

    def _trusts(self, request, form, query):
        basic = b64encode(f"{self.client_id}:{self.SECRET}".encode()).decode()
        challenge = urlsafe_b64encode(hashlib.sha256(form["code_verifier"].encode()).digest()).rstrip(b"=")
        return (
            request.headers["authorization"],
            query["code_challenge"],
            query["code_challenge_method"],
        ) == (
            f"Basic {basic}",
            challenge.decode(),
            "S256",
        )


class FakeApple(FakeIssuer):
    discovery = {"token_endpoint_auth_methods_supported": ["client_secret_post"]}
    MAX_SECRET_SECONDS = 15_777_000

    def __init__(self):
        super().__init__()
        self._p8 = ECKey.generate_key()

    def settings(self):
        return {
            "apple_issuer": self.url,
            "apple_client_id": self.client_id,
            "apple_team_id": "TEAM",
            "apple_key_id": "KEY",
            "apple_private_key": self._p8.as_pem(private=True).decode().replace("\n", "\\n"),
        }

    def consent(self, query, *, user=None, **claims):
        assert (query["response_mode"], query["scope"]) == ("form_post", "openid email name")
        return super().consent(query, **claims) | ({"user": json.dumps(user)} if user else {})

    def _trusts(self, request, form, query):
        secret = jwt.decode(form["client_secret"], self._p8, algorithms=["ES256"])
        said = (
            secret.header["kid"],
            *(secret.claims[name] for name in ("iss", "sub", "aud")),
            form["client_id"],
        )
        current = (
            secret.claims["iat"] <= time.time() < secret.claims["exp"] < time.time() + self.MAX_SECRET_SECONDS
        )
        return current and said == ("KEY", "TEAM", self.client_id, self.url, self.client_id)


class FakeProConnect(FakeIssuer):
    """The ID token holds only the subject, and userinfo is a signed token with no `email_verified`."""

    SCOPES = ("openid", "email", "given_name", "usual_name", "siret")
    userinfo_key = None

    @property
    def discovery(self):
        return {"scopes_supported": self.SCOPES, "userinfo_endpoint": f"{self.url}/userinfo"}

    def settings(self):
        return {"oidc_issuer": self.url, "oidc_client_id": self.client_id, "oidc_client_secret": "secret"}

    def app(self):
        app = super().app()
        app.routes.append(Route("/userinfo", self._userinfo))
        return app

    def consent(self, query, *, sub, **person):
        assert set(query["scope"].split()) <= set(self.SCOPES)
        assert min(len(query["state"]), len(query["nonce"])) >= 32
        self._person = {"iss": self.url, "aud": self.client_id, "sub": sub, **person}
        return super().consent(query, sub=sub)

    async def _userinfo(self, _):
        token = jwt.encode({"alg": "RS256", "kid": "one"}, self._person, self.userinfo_key or self.key)
        return Response(token, media_type="application/jwt; charset=utf-8")

    def _trusts(self, request, form, query):
        return (form.get("client_id"), form.get("client_secret")) == (self.client_id, "secret")
