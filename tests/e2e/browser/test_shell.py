"""The frame around every page: sidebar, language, theme, guards and the public guide."""

from playwright.async_api import expect

from benchmarks.bundle import FIRST_SCREEN_BUDGET_BYTES
from tests.e2e.browser.gestures import banner, button, question_field
from tests.support.browser import assert_accessible, photograph

SCRIPT_BYTES = """performance.getEntriesByType("resource")
    .filter(({ name }) => name.endsWith(".js")).reduce((sum, entry) => sum + entry.encodedBodySize, 0)"""


async def test_the_first_screen_is_light_and_accessible_in_both_themes(visit):
    page = await visit()
    await expect(question_field(page)).to_be_focused()
    assert 0 < await page.evaluate(SCRIPT_BYTES) < FIRST_SCREEN_BUDGET_BYTES
    await assert_accessible(page)
    await photograph(page, "welcome")
    await page.emulate_media(color_scheme="dark")
    await assert_accessible(page)


async def test_the_sidebar_the_language_and_the_theme_are_remembered(visit):
    page = await visit()
    await page.get_by_role("separator", name="Width: Sidebar").press("ArrowRight")
    await button(page, "Collapse the sidebar").click()
    for choice in ("Dark", "Français"):
        await page.get_by_role("button", name="Account and preferences").click()
        await page.get_by_role("menuitemradio", name=choice).click()

    await page.reload()

    await button(page, "Déplier la barre latérale").click()
    await expect(page.get_by_role("complementary")).to_have_css("width", "288px")
    await expect(page.locator("html")).to_have_attribute("lang", "fr")
    await expect(page.locator("html")).to_have_css("color-scheme", "dark")


async def test_on_a_phone_a_conversation_is_renamed_opened_and_deleted(api, visit):
    await api.ask("Why is the sky blue?")
    page = await visit(phone=True)
    await button(page, "Open the menu").click()
    await button(page, "Actions: Why is the sky blue?").click()
    await page.get_by_role("menuitem", name="Rename").click()
    await page.get_by_label("Title").fill("Sky")
    await button(page, "Save").click()
    await expect(page.get_by_label("Title")).to_be_hidden()
    await photograph(page, "drawer")
    await page.get_by_role("link", name="Sky", exact=True).click()
    await expect(banner(page)).to_be_in_viewport()
    await expect(page.get_by_role("dialog")).to_be_hidden()
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    await assert_accessible(page)

    await button(page, "Open the menu").click()
    await button(page, "Actions: Sky").click()
    await page.get_by_role("menuitem", name="Delete").click()
    await button(page, "Delete").click()
    await expect(page).to_have_url("/")
    assert (await api.json("/runs"))["items"] == []


async def test_a_visitor_reads_the_guide_and_nothing_else(instance, open_page):
    page = await open_page(f"{instance.url}/guide#index", language="fr")
    await expect(page.get_by_role("heading", name="L’indice de contrôle")).to_be_in_viewport()
    await expect(page.get_by_role("link", name="L’indice de contrôle")).to_have_attribute(
        "aria-current", "true"
    )
    await photograph(page, "guide-chapter")
    await page.get_by_role("searchbox").fill("legifrance")
    await expect(page.get_by_role("heading", level=2)).to_have_text(
        ["Les références juridiques", "Les packs de domaine"]
    )
    await page.get_by_role("searchbox").clear()
    await assert_accessible(page)
    await photograph(page, "guide")

    await page.goto("/history")
    await expect(page).to_have_url("/sign-in?next=%2Fhistory")


async def test_an_outage_is_not_taken_for_a_sign_out(visit):
    page = await visit("/guide")
    await page.route("**/api/v1/me", lambda route: route.fulfill(status=500))
    await page.goto("/")
    await expect(page.get_by_role("alert")).to_contain_text("Conclave is not answering")
    await page.unroute("**/api/v1/me")
    await button(page, "Try again").click()
    await expect(question_field(page)).to_be_visible()
