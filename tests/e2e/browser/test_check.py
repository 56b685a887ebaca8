"""From a pasted note to its approval by keyboard, and what a colleague then sees."""

from io import BytesIO

from docx import Document
from playwright.async_api import expect

from tests.e2e.browser.gestures import banner, button, by_keyboard, drop
from tests.support import word
from tests.support.browser import assert_accessible, photograph
from tests.support.claims import checker, numbered, repair
from tests.support.documents import FACT
from tests.support.instances import embedded
from tests.support.law import load_copy

WRONG, RIGHT = (f"La caution du local commercial est de {sum_} euros." for sum_ in ("9 000", "4 200"))
INVENTED = "L’article L. 9999-1 du code du travail impose un entretien."
NOTE = f"""Note au maire *urgente*

{INVENTED} {WRONG} Le preneur est une association.

Poste\tDurée
Gardien\tun an
"""
VERDICTS = {"9 000": ("contradicted", FACT), "4 200": ("supported", FACT), "preneur": "unsourced"}


async def test_a_note_is_checked_corrected_edited_approved_and_shared(
    environment, provider, open_page, tmp_path
):
    provider.script("checker", checker(VERDICTS))
    provider.script("repair", repair({"9 000": RIGHT}))
    async with embedded(environment(rules="reinforced")) as instance:
        await load_copy(instance, tmp_path)
        api, colleague = await instance.user(), await instance.user()
        page = await open_page(api.url, api_key=api.key)
        await by_keyboard(page.get_by_role("link", name="Check my text"))
        await page.get_by_role("textbox", name="Your text").fill(NOTE)
        await drop(page, "bail.txt", f"{FACT}.")
        await expect(page.get_by_role("group", name="Supporting documents")).to_contain_text("1 page")
        await page.get_by_role("radio", name="Confidential").check()
        await expect(page.get_by_text("nothing else leaves")).to_be_visible()
        await assert_accessible(page)
        await photograph(page, "check-form")
        await by_keyboard(button(page, "Check"))

        findings = page.get_by_role("group", name="2 points to look at").get_by_role("listitem")
        await expect(findings).to_contain_text([WRONG, INVENTED])
        await expect(findings.first).to_contain_text(FACT)
        await expect(banner(page)).to_contain_text("with no source")
        marked = page.get_by_role("group", name="Your text")
        await expect(marked).to_contain_text("*urgente*")
        await expect(marked.get_by_role("row")).to_have_count(2)
        await by_keyboard(findings.first.get_by_role("button", name="Accept"))
        await expect(button(page, "Apply 1 correction")).to_be_visible()
        await assert_accessible(page)
        await photograph(page, "check-result")
        await by_keyboard(button(page, "Apply 1 correction"))

        latest = page.get_by_role("article").last
        await expect(latest.get_by_text("Version 2")).to_be_visible()
        await expect(latest).to_contain_text(RIGHT)
        provider.requests.clear()
        await by_keyboard(button(latest, "Edit the text"))
        editor = page.get_by_role("textbox", name="Text", exact=True)
        await editor.fill((await editor.input_value()).replace("une association", "un syndicat"))
        await by_keyboard(button(page, "Check this version"))
        await expect(latest.get_by_text("Version 3")).to_be_visible()
        asked = [text for request in provider.seen("checker") for text in numbered(request, "C").values()]
        assert asked == ["Le preneur est un syndicat."]

        await by_keyboard(button(latest, "Approve"))
        dialog = page.get_by_role("dialog")
        await expect(dialog.get_by_role("checkbox")).to_have_count(2)
        for box in await dialog.get_by_role("checkbox").all():
            await expect(button(dialog, "Approve")).to_be_disabled()
            await by_keyboard(box, "Space")
        await photograph(page, "check-approval")
        await by_keyboard(button(dialog, "Approve"))
        await expect(page.get_by_text("2 open points acknowledged")).to_have_count(1)
        await expect(page.get_by_text("Your approval is recorded.")).to_be_visible()

        await by_keyboard(button(latest, "Share"))
        await dialog.get_by_role("textbox").fill(colleague.account.email)
        await by_keyboard(button(dialog, "Share"))
        await expect(button(dialog, "Copy the link")).to_be_visible()
        await assert_accessible(page)
        await photograph(page, "check-share")
        theirs = await open_page(f"{api.url}/shared", api_key=colleague.key, language="fr")
        await theirs.get_by_role("link", name="Vérifier mon texte").click()
        await expect(theirs.get_by_text("Approuvé par")).to_be_visible()
        await expect(button(theirs, "Modifier le texte")).to_be_hidden()
        await photograph(theirs, "check-shared")
        await by_keyboard(dialog.get_by_role("button", name="Withdraw access"))
        await expect(button(dialog, "Copy the link")).to_be_hidden()
        await theirs.reload()
        await expect(theirs.get_by_text("ou ne l’est plus")).to_be_visible()

        await page.reload()
        await expect(page.get_by_role("button", name="Mode, Automatic choice")).to_be_visible()


async def test_a_word_file_comes_back_with_its_changes_and_the_pasted_text_is_kept(visit, provider):
    provider.script("checker", checker(VERDICTS))
    provider.script("repair", repair({"9 000": RIGHT}))
    provider.script("reviewer", {"problems": [{"severity": "major", "description": "Aucune conclusion."}]})
    note, file = Document(), BytesIO()
    note.add_paragraph(WRONG)
    note.save(file)
    page = await visit("/check", language="fr")
    pasted = page.get_by_role("textbox", name="Votre texte")
    await pasted.fill("Une autre note.")
    await drop(page, "bail.txt", f"{FACT}.")
    async with page.expect_file_chooser() as choosing:
        await by_keyboard(button(page, "Choisir le fichier à vérifier"))
    chosen = {"name": "note.docx", "mimeType": "application/octet-stream", "buffer": file.getvalue()}
    await (await choosing.value).set_files(chosen)
    await expect(page.get_by_role("group", name="Votre texte")).to_contain_text("1 page")
    await by_keyboard(button(page, "Vérifier"))

    await expect(page.get_by_role("group", name="2 points à revoir")).to_contain_text("Aucune conclusion.")
    await by_keyboard(button(page, "Exporter"))
    await photograph(page, "check-export")
    async with page.expect_download() as saving:
        await page.get_by_role("menuitem", name="suivi des modifications").press("Enter")
    redline = (await (await saving.value).path()).read_bytes()
    assert [word.lines(redline, accept=accept) for accept in (False, True)] == [[WRONG], [RIGHT]]
    await page.goto("/check")
    await expect(pasted).to_have_value("Une autre note.")
