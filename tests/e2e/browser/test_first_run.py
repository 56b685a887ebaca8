"""From an instance with no administrator and no active model to a first answer."""

from playwright.async_api import expect

from conclave_gateway.accounts.links import first_admin_link
from tests.e2e.browser.gestures import banner, button
from tests.e2e.browser.screens import alert, fill, follow, inspect
from tests.support.instances import embedded
from tests.support.visitors import PASSWORD


async def test_the_first_link_leads_to_a_first_answer(environment, provider, open_page):
    # The model provider's server has no discovery document, so it stands for an issuer that is down.
    sso = {"oidc_issuer": provider.url, "oidc_client_id": "conclave", "oidc_client_secret": "secret"}
    async with embedded(environment(models="", **sso)) as instance:
        page = await open_page(instance.url)
        await follow(page, "Continue with SSO")
        await expect(alert(page, "The provider is not answering")).to_be_visible()
        await inspect(page, "sign-in")

        await page.goto((await first_admin_link(instance.database, instance.url)).url)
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
        await expect(page.get_by_text("No model is active yet")).to_be_hidden()
        await button(page, "Send").click()

        await expect(banner(page)).to_be_visible()
        assert "a law and a decree" in provider.seen("reviewer")[0].user
        await page.close()
