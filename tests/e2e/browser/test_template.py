"""An administrator's Word template, from its upload to an exported note."""

from playwright.async_api import expect

from tests.e2e.browser.gestures import button
from tests.support import word
from tests.support.browser import assert_accessible, photograph


async def test_a_template_is_uploaded_used_and_removed(instance, open_page):
    run = await instance.admin.ask("Why?", mode="quick")
    page = await open_page(f"{instance.url}/settings/template", api_key=instance.admin.key)

    def choose(content):
        file = {"name": "mairie.dotx", "mimeType": "application/octet-stream", "buffer": content}
        return page.locator("[type=file]").set_input_files(file)

    await choose(b"Not Word")
    await expect(page.get_by_role("alert")).to_contain_text("This is no Word template")
    await choose(word.letterhead("Subject: {{title}}"))
    await expect(page.get_by_text("mairie.dotx")).to_be_visible()
    await assert_accessible(page)
    await photograph(page, "template")

    answer = await open_page(f"{instance.url}/c/{run['conversation_id']}", api_key=instance.admin.key)
    await button(answer, "Export").click()
    async with answer.expect_download() as saving:
        await answer.get_by_role("menuitem", name="Word (DOCX)").click()
    assert word.lines((await (await saving.value).path()).read_bytes())[0] == "Subject: Why?"

    await button(page, "Remove").click()
    await button(page.get_by_role("alertdialog"), "Remove").click()
    await expect(page.get_by_text("There is no template")).to_be_visible()
