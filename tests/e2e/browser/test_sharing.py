"""Limits, one's own use and data, stale pages, and runs that wait or lack a step."""

from zipfile import ZipFile

from playwright.async_api import expect

from tests.fakes.provider import HttpError
from tests.support.api import ok
from tests.support.browser import assert_accessible, photograph

REFUSED = HttpError(400, "Refused")


async def test_limits_are_set_then_shown_to_the_member_who_downloads_their_data(
    instance, api, visit, open_page
):
    run = await api.ask(mode="quick")
    page = await open_page(f"{api.url}/administration/limits", api_key=instance.admin.key)
    storage = page.get_by_label("Storage (MB)")
    await storage.fill("20")
    await assert_accessible(page)
    await photograph(page, "limits")
    try:
        ok(await instance.admin.put("/admin/limits", json={"account_daily_usd": "5"}))
        await page.get_by_role("button", name="Save", exact=True).click()
        await expect(page.get_by_role("alert")).to_contain_text("Someone else")
        await photograph(page, "limits-stale")
        await page.reload()
        await expect(page.get_by_label("Daily budget ($)").last).to_have_value("5")
        await storage.fill("20")
        await page.get_by_role("button", name="Save", exact=True).click()
        await expect(page.get_by_text("Saved", exact=False).first).to_be_visible()
        mine = await visit("/account/data")
        await expect(mine.get_by_text("of 20 MB")).to_be_visible()
        await expect(mine.get_by_text("of $5.00")).to_be_visible()
    finally:
        ok(await instance.admin.put("/admin/limits", json={}))
    await assert_accessible(mine)
    await photograph(mine, "usage")
    async with mine.expect_download() as started:
        await mine.get_by_role("button", name="Download my data").click()
    assert f"runs/{run['id']}/run.json" in ZipFile(await (await started.value).path()).namelist()


async def test_a_long_conversation_opens_on_its_end_where_a_partial_run_is_completed(api, provider, visit):
    conversation_id = (await api.ask("First?", mode="quick"))["conversation_id"]
    for number in range(9):
        await api.ask(f"Then {number}?", mode="quick", conversation_id=conversation_id)
    await api.ask("Last?", conversation_id=conversation_id, max_cost_usd="0.001")
    page = await visit(f"/c/{conversation_id}")
    await expect(page.get_by_role("article")).to_have_count(10)
    await photograph(page, "incomplete")
    provider.script("reviewer", REFUSED)
    await page.get_by_role("button", name="Resume with a new limit").click()
    await page.get_by_label("New limit for the whole request ($)").fill("1")
    await photograph(page, "new-limit")
    await page.get_by_role("dialog").get_by_role("button", name="Resume").click()
    complete = page.get_by_role("button", name="Complete this request")
    await expect(complete).to_be_visible()
    provider.reset()
    await complete.click()
    await expect(page.get_by_role("article").last).not_to_contain_text(
        "Some steps of this request were not made"
    )
    await page.get_by_role("button", name="Show earlier questions").click()
    await expect(page.get_by_role("article").first).to_contain_text("First?")
    last = (await api.json(f"/conversations/{conversation_id}", limit=1))["runs"][0]
    assert (await api.finished(last["id"]))["status"] == "completed"
    assert [request.role for request in provider.requests] == ["reviewer"]
