"""From an instance with no administrator and no active model to a first answer and a first colleague."""

from urllib.parse import urlencode

import pytest
from playwright.async_api import expect
from starlette.responses import RedirectResponse

from conclave_gateway.accounts.links import first_admin_link
from tests.e2e.browser.gestures import banner, button
from tests.e2e.browser.screens import alert, confirm, fill, follow, inspect, pick
from tests.fakes.identity import FakeGoogle
from tests.support.instances import ADMIN_KEY, embedded
from tests.support.visitors import PASSWORD


class ConsentingGoogle(FakeGoogle):
    """Its sign-in page sends the browser straight back, as `claims`."""

    claims = {}

    def app(self):
        app = super().app()
        app.add_route("/authorize", self._authorize)
        return app

    async def _authorize(self, request):
        query = dict(request.query_params)
        return RedirectResponse(f"{query['redirect_uri']}?{urlencode(self.consent(query, **self.claims))}")


@pytest.fixture(scope="module")
def google():
    with ConsentingGoogle() as server:
        yield server


@pytest.fixture(scope="module")
async def instance(environment, google):
    async with embedded(environment(models="", **google.settings())) as running:
        yield running


async def test_the_first_link_leads_to_a_first_answer(instance, provider, open_page):
    page = await open_page((await first_admin_link(instance.database, instance.url)).url)
    await fill(page, {"E-mail address": "first@example.org", "Password": PASSWORD})
    await inspect(page, "first-admin")
    await button(page, "Create the account").click()
    await expect(button(page, "Activate 4 models")).to_be_visible()
    await inspect(page, "setup")

    await follow(page, "New conversation")
    await follow(page, "Finish the set-up")
    await page.get_by_role("checkbox").last.uncheck()
    await button(page, "Activate 3 models").click()
    await expect(page.get_by_text("3 models are active")).to_be_visible()
    await inspect(page, "setup-ready")
    await follow(page, "Try it with an example")
    await button(page, "Send").click()

    await expect(banner(page)).to_be_visible()
    assert "a law and a decree" in provider.seen("reviewer")[0].user


async def test_an_invited_administrator_signs_in_with_a_verified_google_address(instance, google, open_page):
    email = "invited@example.org"
    admin = await open_page(f"{instance.url}/administration", api_key=ADMIN_KEY)
    await button(admin, "Invite").click()
    await fill(admin, {"E-mail address": email})
    await button(admin, "Create the link").click()
    await button(admin, "Done").click()
    await pick(admin, f"Actions: {email}", "Make administrator")
    await confirm(admin, "Make administrator")

    google.claims = {"sub": "1", "email": email, "email_verified": False}
    page = await open_page(f"{instance.url}/settings/roles", other_origins=[google.url])
    await follow(page, "Continue with Google")
    await expect(alert(page, "has not verified your address")).to_be_visible()
    await inspect(page, "sign-in")
    google.claims["email_verified"] = True
    await page.goto("/settings/roles")
    await follow(page, "Continue with Google")
    await expect(button(page, "Change the role: Builder")).to_be_visible()


async def test_a_member_links_a_provider_that_verifies_no_address(instance, google, open_page):
    member = await instance.user()
    google.claims = {"sub": "2"}
    page = await open_page(f"{instance.url}/account/security", api_key=member.key, other_origins=[google.url])
    await button(page, "Link").click()
    await expect(button(page, "Unlink")).to_be_visible()
    await inspect(page, "linked-providers")
    await button(page, "Unlink").click()
    await expect(page.get_by_text("only way to sign in")).to_be_visible()
