import asyncio

from playwright.async_api import expect

from tests.e2e.browser.gestures import button
from tests.support.annotation import CONTRACT, DURATION, MONEY, script_contract
from tests.support.browser import assert_accessible, photograph


async def build_pipeline(page):
    await page.get_by_role("link", name="New pipeline").click()
    await page.get_by_label("Name", exact=True).first.fill("Leases")
    for position, (name, instructions) in enumerate([("Argent", MONEY), ("Durée", DURATION)], 1):
        agent = page.get_by_role("group", name=f"Agent {position}")
        await agent.get_by_label("Name").fill(name)
        await agent.get_by_label("Instructions").fill(instructions)
    await agent.get_by_label("Model").select_option("gamma/three")
    await page.reload()  # What was typed is kept.
    diagram = page.get_by_role("group", name="Diagram of the pipeline")
    await expect(diagram).to_contain_text("Duréegamma/threeSupervisorConservative")
    await page.get_by_role("button", name="Save").click()
    await expect(page.get_by_role("heading", name="Leases")).to_be_visible()


async def test_a_pipeline_is_built_and_run_and_a_rejection_moves_its_precision(open_page, api, provider):
    script_contract(provider)
    page = await open_page(f"{api.url}/pipelines", api_key=api.key)
    await expect(page.get_by_role("link", name="Contract risks")).to_be_visible()
    await photograph(page, "pipelines")
    await build_pipeline(page)
    pipeline_url = page.url
    await assert_accessible(page)
    await photograph(page, "pipeline-editor")

    await page.get_by_role("radio", name="Strict").check()
    await button(page, "Save and annotate a document").click()
    async with page.expect_file_chooser() as chooser:
        await page.get_by_role("button", name="Attach documents").click()
    await (await chooser.value).set_files({"name": "lease.txt", "mimeType": "text/plain", "buffer": CONTRACT})
    await expect(page.get_by_role("button", name="Criteria")).to_be_hidden()
    await page.get_by_role("button", name="Options", exact=True).click()
    options = page.get_by_role("dialog", name="Options")
    await expect(options.get_by_role("textbox")).to_be_visible()
    await expect(options.get_by_role("radio")).to_have_count(0)
    await page.keyboard.press("Escape")
    await page.get_by_role("button", name="Send").click()

    marks = page.get_by_role("group", name="Text of page 1").get_by_role("mark")
    await expect(marks).to_have_text(["une pénalité de dix pour cent par jour", "se renouvelle tacitement"])
    duration = page.get_by_role("table", name="Precision per agent").get_by_role("row", name="Durée")
    await expect(duration).to_contain_text("not rated")
    cards = page.get_by_role("group", name="Annotations of page 1").get_by_role("article")
    await cards.first.get_by_role("button", name="Accept").click()
    await expect(duration).to_contain_text("100% (1/1)")
    await cards.last.get_by_role("button", name="Reject").click()
    await expect(duration).to_contain_text("50% (1/2)")

    assert (await api.json("/pipelines"))[0]["pipeline"]["supervisor"]["severity"] == "strict"

    await page.get_by_role("switch", name="Show discarded (1)").check()
    await expect(cards.last).to_contain_text("Supervisor: Aucune somme en jeu.")
    await marks.first.click()
    await assert_accessible(page)
    await photograph(page, "annotated")

    await page.get_by_role("button", name="Continue on page 2").click()
    await expect(page.get_by_role("mark")).to_have_text(["Marie Dupont"])
    await expect(button(page, "Export")).to_have_count(2)
    held = asyncio.Queue()
    await page.route("**/verdict", held.put, times=1)
    await page.get_by_role("group", name="Annotations of page 2").get_by_role("button", name="Accept").click()
    await button(page, "Export").last.click()
    async with page.expect_download() as download:
        await page.get_by_role("menuitem", name="Spreadsheet (CSV)").click()
        await expect(button(page, "Export").first).to_have_attribute("aria-disabled", "true")
        await (await held.get()).continue_()
    saved = await download.value
    assert saved.suggested_filename == "lease-annotations.csv"
    assert (await saved.path()).read_text().splitlines()[-1].endswith(";Durée;accepted")

    await page.goto(pipeline_url)
    await page.get_by_role("group", name="Agent 2").get_by_label("Name").fill("Délais")
    await button(page, "Save").click()
    await expect(page.get_by_role("row", name="Délais")).to_contain_text("(2/3)")
