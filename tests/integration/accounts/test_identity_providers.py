import asyncio
import sys
from contextlib import suppress
from http.cookies import SimpleCookie
from uuid import uuid4

import httpx
import pytest
from joserfc.jwk import RSAKey

from conclave_gateway.identity.attempts import COOKIE
from conclave_gateway.identity.providers import IdentitySettings, configured_providers
from conclave_shared.environment.settings import SettingsError
from tests.fakes.identity import FakeApple, FakeGoogle
from tests.fakes.sources.server import status
from tests.support.api import eventually, ok
from tests.support.instances import embedded, free_port
from tests.support.visitors import new_email, signed_up, visitor


@pytest.fixture(scope="module")
def google():
    with FakeGoogle() as fake:
        yield fake


@pytest.fixture(scope="module")
def apple():
    with FakeApple() as fake:
        yield fake


@pytest.fixture(scope="module")
async def mock():
    """A client of oidc-provider-mock, an implementation that owes nothing to ours."""
    port = free_port()
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "oidc_provider_mock", f"--port={port}"
    )
    try:
        async with httpx.AsyncClient(base_url=f"http://127.0.0.1:{port}", trust_env=False) as client:

            async def answers():
                with suppress(httpx.TransportError):
                    return await client.get("/.well-known/openid-configuration")

            await eventually(answers)
            yield client
    finally:
        process.kill()
        await process.wait()


@pytest.fixture(scope="module")
async def instance(environment, google, apple, mock):
    oidc = {"oidc_issuer": mock.base_url, "oidc_client_id": "conclave", "oidc_client_secret": "secret"}
    variables = environment(**google.settings(), **apple.settings(), **oidc, oidc_name="Préfecture")
    async with embedded(variables, ["gateway"]) as running:
        yield running


def person(**claims):
    return {"sub": uuid4().hex, "email": new_email(), "email_verified": True} | claims


async def through_google(browser, google, claims, next="/"):
    """Returns where the browser lands."""
    start = await browser.get("/auth/providers/google/start", params={"next": next})
    answer = google.consent(httpx.URL(start.headers["location"]).params, **claims)
    return (await browser.get("/auth/providers/google/callback", params=answer)).headers["location"]


async def through_apple(browser, apple, claims):
    """A cross-site form has no header of ours, and only the cookies that are `SameSite=None; Secure`."""
    start = await browser.get("/auth/providers/apple/start")
    cookie = SimpleCookie(start.headers["set-cookie"])[COOKIE]
    assert (cookie["samesite"], cookie["secure"], cookie["httponly"]) == ("none", True, True)
    query = httpx.URL(start.headers["location"]).params
    form, headers = apple.consent(query, **claims), {"Cookie": f"{COOKIE}={cookie.value}"}
    return (await browser.post(query["redirect_uri"], data=form, headers=headers)).headers["location"]


async def test_any_oidc_provider_signs_a_newcomer_in_as_pending(instance, mock):
    browser, email = instance.client(), new_email()
    assert {"id": "oidc", "name": "Préfecture"} in await browser.json("/auth/providers")
    ok(await mock.put("/users/ada", json={"email": email, "email_verified": True, "name": "Ada"}))
    start = await browser.get("/auth/providers/oidc/start", params={"next": "/history"})
    consent = await mock.post(start.headers["location"], data={"sub": "ada"})
    assert (await browser.get(consent.headers["location"])).headers["location"] == "/history"
    me = await browser.json("/me")
    assert (me["email"], me["name"], me["status"], me["is_admin"]) == (email, "Ada", "pending", False)


async def test_apple_posts_back_and_gives_the_name_once(instance, apple):
    browser, claims = instance.client(), person(email_verified="true")
    user = {"name": {"firstName": "Ada", "lastName": "Byron"}, "email": "unsigned@example.org"}
    assert await through_apple(browser, apple, claims | {"user": user}) == "/"
    me = await browser.json("/me")
    assert (me["email"], me["name"]) == (claims["email"], "Ada Byron")
    await through_apple(later := instance.client(), apple, claims)
    assert await later.json("/me") == me


@pytest.mark.parametrize(("flag", "linked"), [(True, True), ("true", True), ("false", False), (None, False)])
async def test_account_is_linked_only_on_a_verified_address(instance, apple, flag, linked):
    account, browser = (await instance.user()).account, instance.client()
    landing = await through_apple(browser, apple, person(email=account.email.upper(), email_verified=flag))
    assert landing == ("/" if linked else "/sign-in?error=email_unverified")
    assert (await browser.get("/me")).json().get("id") == (str(account.id) if linked else None)


async def test_owner_of_an_address_displaces_whoever_signed_up_with_it(instance, google):
    claimant, owner = await signed_up(instance, approved=True), visitor(instance)
    await through_google(owner, google, person(email=claimant.me["email"]))
    ok(await owner.get("/me"))
    assert (await claimant.get("/me")).status_code == 401
    assert (await claimant.post("/auth/sign-in", json=claimant.credentials)).status_code == 401


async def test_person_is_known_by_subject_after_a_change_of_address(instance, google):
    claims, browser = person(iss=google.url.removeprefix("http://")), instance.client()
    await through_google(browser, google, claims)
    me = await browser.json("/me")
    await through_google(browser, google, claims | {"email": new_email()})
    assert (await browser.json("/me"))["id"] == me["id"]


@pytest.mark.parametrize("fault", ["iss", "aud", "nonce", "exp", "key"])
async def test_faulty_token_signs_nobody_in(instance, google, fault):
    wrong = RSAKey.generate_key() if fault == "key" else 1 if fault == "exp" else "other"
    browser = instance.client()
    assert await through_google(browser, google, person(**{fault: wrong})) == "/sign-in?error=token_invalid"
    assert (await browser.get("/me")).status_code == 401


async def test_callback_serves_only_the_browser_that_started(instance, google):
    first, second = instance.client(), instance.client()
    start = await first.get("/auth/providers/google/start")
    await second.get("/auth/providers/google/start")
    answer = google.consent(httpx.URL(start.headers["location"]).params, **person())
    landing = await second.get("/auth/providers/google/callback", params=answer)
    assert landing.headers["location"] == "/sign-in?error=attempt_expired"


@pytest.mark.parametrize("destination", ["https://other.example", "//other.example", "/\\other.example"])
async def test_browser_is_never_sent_on_to_another_site(instance, google, destination):
    assert await through_google(instance.client(), google, person(), destination) == "/"


async def test_failed_sign_in_remembers_where_the_browser_was_going(instance, google):
    landing = await through_google(instance.client(), google, person(aud="another"), "/history?q=a&b")
    assert landing == "/sign-in?error=token_invalid&next=%2Fhistory%3Fq%3Da%26b"


async def test_outage_of_the_provider_is_said(instance, google):
    google.faults = [status(503), None]
    start = await instance.client().get("/auth/providers/google/start")
    assert start.headers["location"] == "/sign-in?error=provider_unavailable"


def test_partly_configured_provider_names_the_missing_setting():
    with pytest.raises(SettingsError, match="CONCLAVE_GOOGLE_CLIENT_SECRET"):
        configured_providers(IdentitySettings(google_client_id="id", google_client_secret=""))
