from playwright.async_api import expect

from tests.e2e.browser.gestures import banner, button
from tests.fakes.provider import PLAIN_ANSWER, HttpError, Priced
from tests.support.browser import assert_accessible, photograph

NEWER_RUNS = """
WITH job AS (
    INSERT INTO jobs (id, kind, account_id, status, input, setup_revision, models_revision)
    SELECT gen_random_uuid(), kind, account_id, status, input, setup_revision, models_revision
    FROM jobs, generate_series(1, 200) WHERE id = %(id)s RETURNING id, account_id
), conversation AS (INSERT INTO conversations (id, account_id, title) SELECT *, 'Filler' FROM job)
INSERT INTO runs (id, account_id, conversation_id, question, mode, request_digest)
SELECT *, id, 'Filler', 'quick', '' FROM job
"""


def rows(page):
    return page.get_by_role("table", name="History").locator("tbody tr")


def search(page):
    return page.get_by_role("searchbox", name="Search questions and titles")


async def test_a_failed_read_is_not_an_empty_history(visit):
    page = await visit("/guide")
    await page.route("**/api/v1/runs?*", lambda route: route.fulfill(status=500))
    await page.get_by_role("link", name="History").first.click()
    await expect(page.get_by_role("alert")).to_contain_text("The history could not be read")
    await expect(page.get_by_text("No request yet")).to_be_hidden()
    await assert_accessible(page)
    await photograph(page, "history-failed")

    await page.unroute("**/api/v1/runs?*")
    await button(page, "Try again").click()
    await expect(page.get_by_text("No request yet")).to_be_visible()


async def test_runs_are_filtered_resumed_reopened_and_deleted(api, visit, provider):
    await api.ask("Why is the sky blue?")
    await api.ask("How deep is the sea?", mode="quick")
    provider.script("text", HttpError(400))
    await api.ask("Who lit the sun?")
    provider.script("text", PLAIN_ANSWER)
    page = await visit("/history")
    await expect(rows(page)).to_contain_text(["Failed", "Completed", "Completed"])
    await photograph(page, "history")

    await search(page).fill("SEA deep")
    await expect(rows(page)).to_have_count(1)
    await page.get_by_role("link", name="Why is the sky blue?").click()
    await page.go_back()
    await expect(search(page)).to_have_value("SEA deep")
    await expect(rows(page)).to_have_count(1)
    await page.get_by_label("Status", exact=True).select_option("Failed")
    await button(page, "Clear the filters").click()
    await button(page, "Who lit the sun?").click()
    await expect(page.get_by_text("The request failed")).to_be_visible()
    await assert_accessible(page)
    await photograph(page, "history-panel")

    await button(page, "Resume from the failed step").click()
    await expect(rows(page).first).to_contain_text("Completed")

    await rows(page).nth(1).get_by_role("button", name="Delete the request").click()
    await expect(page.get_by_role("alertdialog")).to_contain_text("How deep is the sea?")
    await photograph(page, "history-delete")
    await button(page, "Delete").click()
    await expect(rows(page)).to_have_count(2)
    await expect(page.get_by_role("link", name="How deep is the sea?")).to_be_hidden()

    await page.get_by_role("link", name="Reopen the conversation").click()
    await expect(page.get_by_role("heading", level=1)).to_have_text("Who lit the sun?")
    await expect(banner(page)).to_be_visible()


async def test_an_old_run_is_found_past_the_first_page_and_reopened_where_it_stands(
    instance, api, visit, provider
):
    provider.script("router", {"complexity": 1, "verifiable": True})
    provider.script("text", Priced(PLAIN_ANSWER, 0.5), PLAIN_ANSWER)
    oldest = await api.ask("Who lit the sun?", mode="auto")
    thread = oldest["conversation_id"]
    for number in range(11):
        await api.ask(f"And then, {number}?", mode="quick", conversation_id=thread)
    await api.patch(f"/conversations/{thread}", json={"title": "Astronomy"})
    await instance.database.execute(NEWER_RUNS, oldest)
    page = await visit("/history")
    await expect(rows(page)).to_have_count(100)

    await button(page, "Cost").click()
    await expect(page.get_by_role("columnheader", name="Cost")).to_have_attribute("aria-sort", "ascending")
    await button(page, "Cost").click()
    await expect(rows(page).first).to_contain_text("Who lit the sun?")
    await search(page).fill("astronomy")
    await expect(rows(page)).to_have_count(12)
    await page.get_by_label("Mode", exact=True).select_option("Automatic choice")
    await expect(rows(page)).to_contain_text(["Astronomy"])
    await expect(rows(page)).to_have_count(1)
    sidebar = page.get_by_role("navigation", name="Conversations")
    await sidebar.get_by_role("searchbox").fill("sun lit")
    await expect(sidebar.get_by_role("link")).to_have_text(["Astronomy"])
    await photograph(page, "history-search")

    await button(page, "Who lit the sun?").click()
    await page.get_by_role("link", name="Reopen the conversation").click()
    await expect(page.get_by_role("article")).to_have_count(12)
    await expect(page.get_by_role("heading", name="Who lit the sun?")).to_be_in_viewport()


async def test_a_conversation_that_will_not_open_gives_up_with_a_reason(api, visit):
    run = await api.ask()
    page = await visit(f"/history?run={run['id']}")
    await page.clock.install()
    await page.route("**/api/v1/conversations/*", lambda route: None, times=1)
    async with page.expect_request("**/api/v1/conversations/*"):
        await page.get_by_role("link", name="Reopen the conversation").click()

    await page.clock.fast_forward(30_000)
    await expect(page.get_by_role("alert")).to_contain_text("did not answer in time", timeout=15_000)
    await button(page, "Try again").click()
    await expect(banner(page)).to_be_visible()
