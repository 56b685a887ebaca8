"""The browser navigates to these routes, so a failure sends it to `/sign-in?error=REASON`."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, FastAPI, Form, Query, Request, Response
from fastapi.responses import RedirectResponse

from conclave_gateway.accounts.access import Member
from conclave_gateway.accounts.sign_ins import is_https, public_url, sign_browser_in
from conclave_gateway.context import Context, Gateway
from conclave_gateway.identity import joining
from conclave_gateway.identity.attempts import COOKIE, LIFETIME_SECONDS, Attempt
from conclave_gateway.identity.claims import SignInFailed
from conclave_gateway.identity.linking import account_for
from conclave_gateway.identity.notices import PROVIDER_UNAVAILABLE
from conclave_gateway.identity.protocol import Flow
from conclave_gateway.identity.providers import IdentitySettings, Provider, ProviderId, configured_providers
from conclave_gateway.problems import Refusal, not_found
from conclave_shared.environment.settings import read_environment
from conclave_shared.values import Frozen

PREFIX = "/api/v1/auth/providers"
SECURITY_PAGE = "/account/security"

log = logging.getLogger(__name__)


@asynccontextmanager
async def _configure(app: FastAPI) -> AsyncIterator[None]:
    app.state.identity_providers = configured_providers(read_environment(IdentitySettings))
    yield


router = APIRouter(prefix=PREFIX, tags=["sign-in"], lifespan=_configure)


class IdentityProvider(Frozen):
    id: ProviderId
    name: str


class LinkableProvider(IdentityProvider):
    linked: bool


class ProviderAddress(Frozen):
    url: str


class ProviderAnswer(Frozen):
    state: str = ""
    code: str = ""
    user: str = ""


async def _chosen(request: Request, provider_id: ProviderId) -> Provider:
    provider: Provider | None = request.app.state.identity_providers.get(provider_id)
    if provider is None:
        raise not_found()
    return provider


_Chosen = Annotated[Provider, Depends(_chosen)]


@router.get("")
async def list_identity_providers(request: Request) -> list[IdentityProvider]:
    return [IdentityProvider(id=provider.id, name=provider.name) for provider in _configured(request)]


@router.get("/{provider_id}/start", status_code=303, response_class=RedirectResponse)
async def go_to_provider(
    gateway: Context, request: Request, provider: _Chosen, next: str = "/"
) -> RedirectResponse:
    attempt = Attempt.begin(next)
    try:
        response = RedirectResponse(await _flow(gateway, request, provider, attempt).authorization_url(), 303)
    except SignInFailed as failure:
        return _back_to_sign_in(provider, failure, attempt)
    _keep_attempt(gateway, request, response, provider, attempt)
    return response


@router.get("/linked")
async def list_linked_providers(
    gateway: Context, account: Member, request: Request
) -> list[LinkableProvider]:
    providers = _configured(request)
    linked = await joining.joined(gateway.database, account.id, providers)
    return [LinkableProvider(id=each.id, name=each.name, linked=each in linked) for each in providers]


@router.post("/{provider_id}/link")
async def link_provider(
    gateway: Context, account: Member, request: Request, response: Response, provider: _Chosen
) -> ProviderAddress:
    """The same browser then goes to `url`. Whoever signs in there can from then on open this account."""
    attempt = Attempt.begin(SECURITY_PAGE, joins=True)
    try:
        url = await _flow(gateway, request, provider, attempt).authorization_url()
    except SignInFailed as failure:
        log.warning("A link to %s failed: %s", provider.name, failure)
        raise Refusal(502, PROVIDER_UNAVAILABLE(provider=provider.name)) from None
    await joining.begin(gateway.database, account.id, attempt)
    _keep_attempt(gateway, request, response, provider, attempt)
    return ProviderAddress(url=url)


@router.delete("/{provider_id}/link", status_code=204)
async def unlink_provider(gateway: Context, account: Member, request: Request, provider: _Chosen) -> None:
    await joining.leave(gateway.database, account.id, provider, _configured(request))


@router.get("/{provider_id}/callback", status_code=303, response_class=RedirectResponse)
async def return_from_provider(
    gateway: Context, request: Request, provider: _Chosen, answer: Annotated[ProviderAnswer, Query()]
) -> RedirectResponse:
    return await _finish(gateway, request, provider, answer)


@router.post("/{provider_id}/callback", status_code=303, response_class=RedirectResponse)
async def return_from_provider_by_form(
    gateway: Context, request: Request, provider: _Chosen, answer: Annotated[ProviderAnswer, Form()]
) -> RedirectResponse:
    """`state` stands in for the CSRF header, which a form cannot send."""
    return await _finish(gateway, request, provider, answer)


async def _finish(
    gateway: Gateway, request: Request, provider: Provider, answer: ProviderAnswer
) -> RedirectResponse:
    attempt = Attempt.from_cookie(request.cookies.get(COOKIE), answer.state)
    try:
        if attempt is None or not answer.code:
            raise SignInFailed("provider_refused" if attempt else "attempt_expired")
        identity = await _flow(gateway, request, provider, attempt).identify(answer.code, answer.user)
        response = RedirectResponse(attempt.destination, 303)
        if attempt.joins:
            await joining.finish(gateway.database, attempt, identity)
        else:
            await sign_browser_in(gateway, request, response, await account_for(gateway.database, identity))
    except SignInFailed as failure:
        return _back_to_sign_in(provider, failure, attempt)
    response.delete_cookie(COOKIE, path=f"{PREFIX}/{provider.id}")
    return response


def _keep_attempt(
    gateway: Gateway, request: Request, response: Response, provider: Provider, attempt: Attempt
) -> None:
    response.set_cookie(
        COOKIE,
        attempt.cookie,
        max_age=LIFETIME_SECONDS,
        path=f"{PREFIX}/{provider.id}",
        httponly=True,
        # A cross-site form carries no Lax cookie.
        samesite="none" if provider.posts_back else "lax",
        secure=provider.posts_back or is_https(gateway, request),
    )


def _configured(request: Request) -> list[Provider]:
    return list(request.app.state.identity_providers.values())


def _flow(gateway: Gateway, request: Request, provider: Provider, attempt: Attempt) -> Flow:
    callback = f"{public_url(gateway, request)}{PREFIX}/{provider.id}/callback"
    return Flow(gateway.runtime.http, provider, callback, attempt)


def _back_to_sign_in(provider: Provider, failure: SignInFailed, attempt: Attempt | None) -> RedirectResponse:
    log.warning("A sign-in through %s failed: %s", provider.name, failure)
    if attempt and attempt.joins:
        return RedirectResponse(f"{SECURITY_PAGE}?error={failure.reason}", 303)
    onward = {"next": attempt.destination} if attempt and attempt.destination != "/" else {}
    return RedirectResponse(f"/sign-in?{urlencode({'error': failure.reason} | onward)}", 303)
