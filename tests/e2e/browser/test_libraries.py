from playwright.async_api import expect

from tests.e2e.browser.gestures import button, by_keyboard, send
from tests.e2e.browser.screens import confirm
from tests.support.api import ok
from tests.support.browser import assert_accessible, photograph
from tests.support.documents import FINISH, finding, note, settled
from tests.support.libraries import DELIBERATIONS, DEPOSIT


async def test_a_folder_becomes_a_library_that_is_searched_shared_and_questioned(
    api, instance, visit, provider, tmp_path
):
    for path, text in (DELIBERATIONS | {"casse.pdf": "%PDF-1.7", ".DS_Store": "x"}).items():
        (tmp_path / "conseil" / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "conseil" / path).write_text(text)
    colleague, page = await instance.user(), await visit("/libraries")
    await by_keyboard(button(page, "New library"))
    await page.get_by_label("Name").fill("Délibérations")
    await button(page, "Save").click()
    async with page.expect_file_chooser() as choosing:
        await button(page, "Add a folder").click()
    await (await choosing.value).set_files(tmp_path / "conseil")
    await expect(page.get_by_text("Added: 4.")).to_be_visible()
    await expect(page.get_by_text("Search by meaning is not turned on")).to_be_visible(timeout=60_000)
    await expect(page.get_by_text("1 file could not be read")).to_be_visible()
    await expect(page.get_by_text("conseil/2021/salle.txt")).to_be_visible()

    await page.get_by_role("searchbox", name="Search this library").fill("cautions")
    await button(page, "Search").click()
    await expect(page.get_by_text("3 documents searched, by words.")).to_be_visible()
    await assert_accessible(page)
    await photograph(page, "library")
    await by_keyboard(page.get_by_role("button", name="salle.txt, p."))
    await expect(page.get_by_role("dialog")).to_contain_text(DEPOSIT)
    await button(page, "Close").click()

    await button(page, "Share").click()
    await page.get_by_label("A colleague’s e-mail address").fill(colleague.account.email)
    await page.get_by_role("dialog").get_by_role("button", name="Share").click()
    await expect(page.get_by_label(colleague.account.email)).to_have_value("reader")
    await photograph(page, "library-sharing")
    await page.get_by_label(colleague.account.email).select_option("No access")
    await expect(page.get_by_label(colleague.account.email)).to_be_hidden()
    await button(page, "Close").click()

    provider.script("tools", FINISH)
    provider.script("analyst", note(finding(2, DEPOSIT)))
    provider.script("text", "La caution est de 4 200 euros [D1 p. 2].")
    await button(page, "Ask a question").click()
    await send(page, "Quelle est la caution ?")
    await expect(page.get_by_text("Library documents searched: 3. Read: 1.")).to_be_visible()
    await photograph(page, "library-answer")
    async with page.expect_request("**/api/v1/runs") as following:
        await send(page, "Et la cantine ?")
    asked = (await following.value).post_data_json
    assert (len(asked["library_ids"]), asked["document_ids"]) == (1, [])

    await page.goto(f"/libraries/{asked['library_ids'][0]}")
    await by_keyboard(button(page, "Actions"))
    await page.get_by_role("menuitem", name="Delete").press("Enter")
    await confirm(page, "Delete")
    await expect(page.get_by_text("No library yet")).to_be_visible()


async def test_documents_are_listed_and_go_alone_or_with_their_run(api, visit):
    used, _ = [await settled(api, name, DEPOSIT.encode()) for name in ("bail.txt", "oubli.txt")]
    await api.ask("Quelle caution ?", document_ids=[used["id"]])
    page = await visit("/libraries")
    await button(page, "Delete oubli.txt").click()
    await button(page, "Delete").click()
    await expect(button(page, "oubli.txt")).to_be_hidden()
    await expect(button(page, "bail.txt")).to_be_visible()
    await assert_accessible(page)
    await photograph(page, "documents")

    await page.get_by_role("link", name="History").first.click()
    await button(page, "Delete the request").click()
    await page.get_by_label("Delete the attached documents too").check()
    await button(page, "Delete").click()
    await expect(page.get_by_text("No request yet")).to_be_visible()
    assert ok(await api.get("/documents")) == []
