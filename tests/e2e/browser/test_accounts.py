"""An account's life: request, approval, preferences, keys, suspension, reset and deletion."""

from playwright.async_api import expect

from tests.e2e.browser.gestures import button, question_field
from tests.e2e.browser.screens import alert, confirm, fill, follow, inspect, pick
from tests.support.instances import ADMIN_KEY
from tests.support.visitors import PASSWORD, new_email, signed_up


async def sign_in(page, email, password=PASSWORD):
    await fill(page, {"E-mail address": email, "Password": password})
    await page.get_by_label("Password", exact=True).press("Enter")


async def test_a_visitor_waits_is_approved_suspended_and_given_a_new_password(instance, open_page):
    email = new_email()
    page = await open_page(instance.url)
    await follow(page, "Ask for access")
    await expect(page.get_by_role("heading", name="Ask for access")).to_be_visible()
    await fill(page, {"E-mail address": email, "Password": PASSWORD})
    await inspect(page, "sign-up")
    await button(page, "Ask for access").click()
    await expect(page.get_by_role("heading", name="Your request is in")).to_be_visible()
    await inspect(page, "waiting")
    await follow(page, "Sign in")
    await sign_in(page, email)
    await expect(page.get_by_role("heading", name="Your request is in")).to_be_visible()

    admin = await open_page(instance.url, api_key=ADMIN_KEY)
    await follow(admin, "See the requests")
    await expect(button(admin, f"Approve: {email}")).to_be_visible()
    await inspect(admin, "accounts")
    await button(admin, f"Approve: {email}").click()
    await expect(button(admin, f"Approve: {email}")).to_be_hidden()
    await follow(page, "Sign in")
    await fill(page, {"E-mail address": email, "Password": f"{PASSWORD}!"})
    await button(page, "Sign in").click()
    await expect(page.get_by_role("alert")).to_contain_text("The address or the password is wrong. Check")
    await sign_in(page, email)
    await expect(question_field(page)).to_be_visible()
    await expect(page.get_by_role("link", name="Settings")).to_be_hidden()

    await admin.get_by_role("main").get_by_role("searchbox").fill(email)
    await pick(admin, f"Actions: {email}", "Questions by events")
    await admin.get_by_role("switch").check()
    await fill(admin, {"Daily limit ($)": "2.5"})
    await inspect(admin, "event-access")
    await button(admin, "Save").click()
    await pick(admin, f"Actions: {email}", "Suspend")
    await confirm(admin, "Suspend")
    await expect(admin.get_by_role("row", name=email)).to_contain_text("SuspendedEvents")
    await follow(page, "History")
    await expect(page.get_by_role("heading", name="This account is suspended")).to_be_visible()

    await pick(admin, f"Actions: {email}", "Restore access")
    await confirm(admin, "Restore access")
    await pick(admin, f"Actions: {email}", "Password reset link")
    await button(admin, "Create the link").click()
    link = await admin.get_by_role("textbox", name="One-time link").input_value()
    await inspect(admin, "reset-link")
    await page.goto(link)
    await fill(page, {"New password": "another good password"})
    await button(page, "Save and sign in").click()
    await expect(question_field(page)).to_be_visible()
    await page.goto(link)
    await expect(page.get_by_role("heading", name="This link no longer works")).to_be_visible()

    await button(admin, "Done").click()
    await follow(admin, "Log of changes")
    entries = admin.get_by_role("listitem").filter(has_text=email)
    await expect(entries).to_contain_text(["One-time link issued", "suspended → approved", "no → yes", "2.5"])
    await inspect(admin, "log")


async def test_a_member_manages_preferences_keys_password_and_data(instance, provider, open_page):
    member = await signed_up(instance, approved=True)
    email = member.me["email"]
    await member.ask("Why is the sky blue?")
    page = await open_page(f"{instance.url}/account")
    await sign_in(page, email, "not the password")
    await expect(alert(page, "The address or the password is wrong")).to_be_visible()
    await sign_in(page, email)

    blocked = page.get_by_label("Sites never to use")
    await blocked.fill("https://www.Spam.example/page, nonsense")
    await button(page, "Save").click()
    await expect(alert(page, "“nonsense” is not a domain name")).to_be_visible()
    await inspect(page, "preferences")
    await button(page, "Remove nonsense").click()
    await button(page, "Save").click()
    await expect(button(page, "Remove spam.example")).to_be_visible()

    await follow(page, "API keys")
    await button(page, "Create a key").click()
    await fill(page.get_by_role("dialog"), {"Name": "Laptop"})
    await page.keyboard.press("Enter")
    await button(page, "Copy").click()
    await expect(button(page, "Copied")).to_be_visible()
    script = instance.client(await page.evaluate("navigator.clipboard.readText()"))
    assert (await script.json("/me"))["blocked_domains"] == ["spam.example"]
    await inspect(page, "new-key")
    await button(page, "Done").click()
    await inspect(page, "keys")
    await button(page, "Revoke Laptop").click()
    await confirm(page, "Revoke")
    assert (await script.get("/me")).status_code == 401

    await follow(page, "Security")
    await fill(page, {"Current password": PASSWORD, "New password": "another good password"})
    await inspect(page, "security")
    await button(page, "Save the password").click()
    await expect(page.get_by_text("Password saved")).to_be_visible()
    assert (await member.get("/me")).status_code == 401
    await pick(page, "Account and preferences", "Sign out")
    await sign_in(page, email, "another good password")

    await expect(page.get_by_role("link", name="Why is the sky blue?")).to_be_visible()
    await pick(page, "Account and preferences", "My account")
    await follow(page, "My data")
    await button(page, "Delete my history").click()
    await confirm(page, "Delete for good")
    await expect(page.get_by_role("link", name="Why is the sky blue?")).to_be_hidden()
    await inspect(page, "my-data")
    await button(page, "Delete my account").click()
    await button(page, "Delete for good").click()
    await expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
    assert (await instance.admin.json("/admin/accounts", q=email))["items"] == []
