"""ProConnect and Entra ID never say that an address is verified, so a signed-in person links them."""

from uuid import uuid4

import httpx
import pytest
from joserfc.jwk import RSAKey

from tests.fakes.identity import FakeProConnect
from tests.support.api import ok
from tests.support.instances import embedded
from tests.support.visitors import new_email, refusal, signed_up, visitor

OIDC = "/auth/providers/oidc"


@pytest.fixture(scope="module")
def proconnect():
    with FakeProConnect() as fake:
        yield fake


@pytest.fixture(scope="module")
async def instance(environment, proconnect):
    async with embedded(environment(**proconnect.settings()), ["gateway"]) as running:
        yield running


def agent(**claims):
    return {"sub": uuid4().hex, "email": new_email(), "given_name": "Ada", "usual_name": "Byron"} | claims


async def come_back(browser, proconnect, url, claims):
    answer = proconnect.consent(httpx.URL(url).params, **claims)
    return (await browser.get(f"{OIDC}/callback", params=answer)).headers["location"]


async def sign_in(browser, proconnect, claims):
    return await come_back(
        browser, proconnect, (await browser.get(f"{OIDC}/start")).headers["location"], claims
    )


async def link(browser, proconnect, claims):
    return await come_back(browser, proconnect, ok(await browser.post(f"{OIDC}/link"))["url"], claims)


async def test_a_newcomer_is_read_from_the_signed_userinfo(instance, proconnect):
    browser, claims = visitor(instance), agent()
    assert await sign_in(browser, proconnect, claims) == "/"
    me = await browser.json("/me")
    assert (me["email"], me["name"], me["status"]) == (claims["email"], "Ada Byron", "pending")


async def test_userinfo_under_another_key_signs_nobody_in(instance, proconnect, monkeypatch):
    monkeypatch.setattr(proconnect, "userinfo_key", RSAKey.generate_key())
    assert await sign_in(visitor(instance), proconnect, agent()) == "/sign-in?error=token_invalid"


async def test_an_account_opens_to_the_provider_only_while_it_is_linked(instance, proconnect):
    owner, later = await signed_up(instance, approved=True), visitor(instance)
    claims = agent(email=owner.me["email"])
    assert await sign_in(later, proconnect, claims) == "/sign-in?error=email_unverified"

    assert await link(owner, proconnect, claims) == "/account/security"
    assert await owner.json("/auth/providers/linked") == [{"id": "oidc", "name": "SSO", "linked": True}]
    await sign_in(later, proconnect, claims)
    assert (await later.json("/me"))["id"] == owner.me["id"]

    ok(await owner.delete(f"{OIDC}/link"))
    assert await sign_in(visitor(instance), proconnect, claims) == "/sign-in?error=email_unverified"


async def test_an_identity_stays_with_the_account_that_has_it(instance, proconnect):
    first, second, claims = await instance.user(), await instance.user(), agent()
    await link(first, proconnect, claims)
    assert await link(second, proconnect, claims) == "/account/security?error=identity_taken"
    assert refusal(await first.delete(f"{OIDC}/link")) == (409, "last_way_in")


async def test_a_link_is_finished_only_by_the_browser_that_began_it_and_in_time(instance, proconnect):
    owner = await instance.user()
    url = ok(await owner.post(f"{OIDC}/link"))["url"]
    assert await come_back(visitor(instance), proconnect, url, agent()) == "/sign-in?error=attempt_expired"
    await instance.database.execute("UPDATE join_attempts SET expires_at = now()")
    assert await come_back(owner, proconnect, url, agent()) == "/account/security?error=attempt_expired"
