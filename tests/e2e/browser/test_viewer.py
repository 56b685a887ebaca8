"""A citation opens its page beside the answer."""

from playwright.async_api import expect

from tests.e2e.browser.gestures import button
from tests.support.browser import PHONE, assert_accessible, photograph
from tests.support.documents import FACT, FILLER, finding, note, settled
from tests.support.files import docx, paragraph, pdf_writer, saved, table

# Whether the canvas has ink under the mark: the highlight lies on printed words.
INKED = """(mark) => {
    const canvas = mark.parentElement.querySelector("canvas"), scale = canvas.width / canvas.clientWidth
    const box = [mark.offsetLeft, mark.offsetTop, mark.offsetWidth, mark.offsetHeight]
    const pixels = canvas.getContext("2d").getImageData(...box.map((length) => length * scale)).data
    return pixels.some((level, at) => at % 4 == 0 && level < 100 && pixels[at + 3] == 255)
}"""


async def cited(api, provider, visit, name, content, page_number):
    document = await settled(api, name, content)
    provider.script("analyst", note(finding(page_number)))
    provider.script("text", f"La caution est de 4 200 euros [D1 p. {page_number}].")
    run = await api.ask("Quelle est la caution ?", document_ids=[document["id"]])
    return await visit(f"/c/{run['conversation_id']}"), document


async def test_a_pdf_opens_at_its_page_image_with_the_proof_highlighted(api, provider, visit):
    writer = pdf_writer("Préambule", f"{FILLER * 55}\n\n{FACT}.", "Le préavis est de trois mois.")
    writer.set_page_label(0, 2, "/r")
    page, _ = await cited(api, provider, visit, "bail.pdf", saved(writer), 2)
    citation, viewer = button(page, "Citation D1 p. 2"), page.get_by_role("dialog", name="bail.pdf")
    await citation.click()
    mark = viewer.get_by_role("group", name="Page 2").locator("mark", has_text=FACT)
    await expect(mark).to_be_in_viewport()
    assert await mark.evaluate(INKED)
    await expect(viewer).to_contain_text("printed as ii")
    answer, panel = await citation.bounding_box(), await viewer.bounding_box()
    assert answer["x"] + answer["width"] < panel["x"]
    await assert_accessible(page)
    await photograph(page, "viewer-pdf")

    await viewer.get_by_role("searchbox").fill("préavis")
    await page.keyboard.press("Enter")
    await viewer.get_by_role("button", name="Page 3 Le préavis").click()
    await expect(viewer.get_by_role("group", name="Page 3").locator("mark")).to_have_text("préavis")
    await viewer.get_by_role("textbox", name="Page number").fill("1")
    await page.keyboard.press("Enter")
    await button(viewer, "Show the text that was read").click()
    await expect(viewer.get_by_role("group", name="Page 1")).to_have_text("Préambule")
    await page.keyboard.press("Escape")
    await expect(citation).to_be_focused()

    await page.set_viewport_size(PHONE)
    await citation.click()
    await expect(mark).to_be_in_viewport(ratio=1)
    await button(viewer, "Enlarge the page").click()
    await expect(mark).to_be_in_viewport()
    assert (await mark.bounding_box())["height"] > 10


async def test_another_format_shows_its_structure_and_can_be_read_again(api, provider, visit, instance):
    rows = table([paragraph("Objet"), paragraph("Montant")], [paragraph("Loyer"), paragraph("900")])
    content = docx(paragraph("Prix", properties='<w:outlineLvl w:val="0"/>'), rows, paragraph(f"{FACT}."))
    page, document = await cited(api, provider, visit, "bail.docx", content, 1)
    await instance.database.execute("UPDATE documents SET reader_version = 1 WHERE id = %(id)s", document)
    await button(page, "Citation D1 p. 1").click()
    viewer = page.get_by_role("dialog", name="bail.docx")
    await expect(viewer.get_by_role("heading", name="Prix")).to_be_visible()
    await expect(viewer.get_by_role("row").last.get_by_role("cell")).to_have_text(["Loyer", "900"])
    await expect(viewer.locator("mark").last).to_contain_text(FACT)
    await photograph(page, "viewer-docx")

    await button(viewer, "Read it again").click()
    await expect(viewer).to_contain_text("This is a new reading")
    assert len(await api.json("/documents")) == 2
