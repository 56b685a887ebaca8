"""A council's report, opened as a file."""

from playwright.async_api import expect

from tests.support.browser import PHONE, assert_accessible, photograph
from tests.support.panels import VERDICT, script_council

HTML = '<img src="pixel.png" onerror="document.title = 1"><script>document.title = 2</script>'


async def test_it_stands_alone_unfolds_and_shows_html_as_text(api, provider, browser, tmp_path):
    script_council(provider)
    provider.script("text", f"Put {HTML} on the sign.")
    provider.script("chair", VERDICT | {"first_step": f"Delete {HTML}"})
    run = await api.ask("Should we raise the price?", mode="council")
    file = tmp_path / "report.html"
    file.write_bytes((await api.get(f"/runs/{run['id']}/council/report")).content)

    async with await browser.new_context(viewport=PHONE) as context:
        fetched, page = [], await context.new_page()
        page.on("request", lambda request: fetched.append(request.url))
        await page.goto(file.as_uri())

        await expect(page.get_by_text(f"Delete {HTML}")).to_be_visible()
        advice = page.get_by_role("group").filter(has_text="Contrarian").first.get_by_text(f"Put {HTML}")
        await expect(page.get_by_text(f"Put {HTML}").first).to_be_hidden()
        await page.locator("summary", has_text="Contrarian").click()
        await expect(advice).to_be_visible()
        await expect(page.get_by_role("row", name="Raise it now")).to_contain_text("Disagrees")
        assert (await page.title(), fetched) == ("Should we raise the price?", [file.as_uri()])
        assert await page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
        await assert_accessible(page)
        await photograph(page, "council-report")
