"""What stands behind an answer, and what a reader can do with it."""

import json

from playwright.async_api import expect

from tests.e2e.browser import street_lights
from tests.e2e.browser.gestures import attach, banner, button, exported, question_field, send
from tests.fakes.provider import Held
from tests.support.browser import assert_accessible, photograph
from tests.support.documents import FACT, FILLER, finding, note, text_file


async def test_a_citation_shows_its_passage_and_the_copy_carries_its_sources(
    environment, provider, open_page
):
    async with street_lights.searching_instance(environment) as instance:
        api = await instance.user()
        street_lights.script(provider, street_lights.DRAFT.replace("30%", "45%"))
        provider.script("reviewer", reviewing := Held(street_lights.REVIEW))
        started = await api.json(f"/runs/{await api.start(street_lights.QUESTION, grounding='always')}")
        page = await open_page(f"{api.url}/c/{started['conversation_id']}", api_key=api.key)
        await expect(page.get_by_text("3 sources kept")).to_contain_text("example.net")
        await photograph(page, "sourcing")

        reviewing.release()
        await expect(page.get_by_role("group", name="Sources").get_by_role("link")).to_have_count(3)
        await photograph(page, "sourced")
        run = await api.json(f"/runs/{started['id']}")

        await button(page, "Citation S1").click()
        citation = page.get_by_role("dialog", name="Citation S1")
        await expect(citation).to_contain_text(street_lights.SAVING)
        await expect(citation).to_contain_text("Supported")
        await assert_accessible(page)
        await photograph(page, "citation")
        await page.keyboard.press("Escape")
        await button(page, "Citation S3, to be checked").click()
        await expect(page.get_by_role("dialog", name="Citation S3")).to_contain_text(
            "The sentence gives “45%”, which"
        )
        await page.keyboard.press("Escape")

        await button(page, "Copy").click()
        await expect(button(page, "Copied")).to_be_visible()
        copied = await page.evaluate("navigator.clipboard.readText()")
        assert copied.replace(" [⚠ not found in the source: 45%]", "", 1).startswith(run["answer"])
        assert "of the works [S3]. [⚠ not found in the source: 45%]" in copied
        assert "https://example.net/price-index" in copied
        assert f"Control index {run['control_index']['score']}/100 (high)" in copied

        await button(page, "Technical detail").last.click()
        await page.get_by_role("tab", name="Sources").click()
        await expect(page.get_by_role("group", name="Refused (1)")).to_contain_text("Ten reasons to love LED")
        await photograph(page, "cockpit-sources")


async def test_a_page_citation_opens_the_document_at_the_marked_passage(visit, provider):
    provider.script("analyst", note(finding(2)))
    provider.script("text", "La caution est de 4 200 euros [D1 p. 2].")
    page = await visit()
    await attach(page, "bail.txt", text_file(["Préambule", f"{FILLER * 40}\n{FACT}.\n\n{FILLER}", "Fin"]))
    await expect(page.get_by_text("3 pages")).to_be_visible()
    await expect(page.get_by_text("this will be a document analysis")).to_be_visible()
    await send(page, "Quelle est la caution ?")
    await expect(banner(page)).to_contain_text("Document analysis")

    await button(page, "Citation D1 p. 2").click()
    viewer = page.get_by_role("dialog", name="bail.txt")
    await expect(viewer).to_contain_text("Page 2 of 3")
    await expect(viewer.locator("mark", has_text=FACT)).to_be_in_viewport()
    await assert_accessible(page)
    await photograph(page, "viewer")
    await button(viewer, "Next page").click()
    await expect(viewer.get_by_role("group", name="Page 3")).to_have_text("Fin")

    await page.reload()
    await expect(button(page, "Remove bail.txt")).to_be_visible()


async def test_a_thumb_down_asks_again_with_the_complaint_as_a_criterion(api, visit):
    first = await api.ask(criteria=["Be brief"])
    page = await visit(f"/c/{first['conversation_id']}")
    await question_field(page).fill("Half a thought")
    await button(page, "Poor answer").click()
    await page.get_by_role("radio", name="Incomplete").check()
    await page.get_by_label("What did you expect?").fill("Mention sunsets")
    await page.mouse.click(5, 5)
    await assert_accessible(page)
    await photograph(page, "feedback")
    await button(page, "Ask again with this requirement").click()

    await expect(banner(page)).to_have_count(2)
    again = (await api.json(f"/conversations/{first['conversation_id']}"))["runs"][1]["request"]
    assert again["question"] == first["question"]
    assert (again["criteria"][0], len(again["criteria"])) == ("Mention sunsets", 3)
    await expect(question_field(page)).to_have_value("Half a thought")
    await page.reload()
    await expect(page.get_by_role("button", name="Criteria")).to_have_text("Criteria3")
    await expect(button(page, "Poor answer").first).to_have_attribute("aria-pressed", "true")
    await button(page, "Poor answer").first.click()
    await expect(button(page, "Poor answer").first).to_have_attribute("aria-pressed", "false")
    assert await api.json(f"/runs/{first['id']}/feedback") is None


async def test_an_answer_is_exported_and_followed_up(api, visit, provider):
    provider.script("reviewer", {"missing_information": ["The time of day"]})
    run = await api.ask()
    page = await visit(f"/c/{run['conversation_id']}")

    assert run["answer"] in await exported(page, "Markdown")
    assert json.loads(await exported(page, "Receipt (JSON)"))["run_id"] == run["id"]

    await page.get_by_role("button", name="The time of day Missing information").dblclick()
    (follow_up,) = await api.json(f"/runs/{run['id']}/follow-ups")
    await expect(question_field(page)).to_have_value(follow_up["question"])
    await page.keyboard.type(" At noon.")
    assert len((await api.json("/runs"))["items"]) == 1
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("article").nth(1).get_by_role("heading").first).to_have_text(
        f"{follow_up['question']} At noon."
    )
