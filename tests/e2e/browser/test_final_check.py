"""What a reader sees of the final check and of legal references, and who chooses the rules."""

from playwright.async_api import expect

from tests.e2e.browser.gestures import banner, button, send
from tests.e2e.browser.street_lights import searching_instance
from tests.fakes.sources.search import page as web_page
from tests.support.browser import PHONE, assert_accessible, photograph
from tests.support.claims import checker, repair
from tests.support.grounding import script_scout
from tests.support.law import ARTICLES, load_copy

QUESTION = (
    "Quel préavis et quelle indemnité pour licencier un salarié payé 2 400 euros, présent depuis 4 ans ?"
)
NOTICE = "Au-delà de deux ans d’ancienneté, le préavis est de deux mois."
SHORT = "Entre six mois et deux ans d’ancienneté, il est d’un mois."
PAY = "L’indemnité légale est de 600 euros par année pour un salaire de 2 400 euros."
LETTER = "La lettre part au plus tôt deux jours ouvrables après l’entretien."
PAGES = [
    web_page("https://example.org/preavis", f"{NOTICE} {SHORT} {LETTER}", title="Le préavis de licenciement"),
    web_page("https://example.net/indemnite", PAY, title="Calculer l’indemnité de licenciement"),
]
ANSWER = """**Le préavis est de deux mois** au-delà de deux ans d’ancienneté [S1]. \
L’indemnité légale atteint 2 400 euros après 4 ans, à raison de 600 euros par année [S2].

La convention collective prévoit souvent mieux, comme le permet l’article L. 1221-19 du code du travail.

- La lettre part dès le lendemain de l’entretien [S1].
- Le salarié peut refuser d’exécuter son préavis sans perdre son salaire [S1].
- L’article L. 9999-1 du code du travail impose un second entretien.

| Ancienneté | Préavis | Source |
|---|---|---|
| De six mois à deux ans | un mois | [S1] |
| Plus de dix ans | 7 mois | [S1] |

Voici donc la marche à suivre."""
VERDICTS = {
    "Le préavis est de deux": ("supported", "Au-delà"),
    "indemnité légale": ("supported", "600 euros"),
    "convention collective": "unsourced",
    "dès le lendemain": ("contradicted", "jours ouvrables"),
    "deux jours ouvrables": ("supported", "jours ouvrables"),
    "peut refuser": ("contradicted", "Au-delà"),
    "second entretien": None,
    "De six mois": ("supported", "Entre six mois"),
    "Plus de dix": ("supported", "Au-delà"),
}


def script(provider):
    script_scout(provider)
    provider.script("text", ANSWER)
    provider.script("checker", checker(VERDICTS))
    provider.script("repair", repair({"dès le lendemain": LETTER.replace(".", " [S1].")}))


async def test_each_statement_shows_its_verdict_and_the_keyboard_goes_through_the_faults(
    environment, provider, open_page, tmp_path
):
    async with searching_instance(environment, PAGES) as instance:
        api = await instance.user()
        await load_copy(instance, tmp_path)
        script(provider)
        run = await api.ask(QUESTION, mode="verified", grounding="always", rules="reinforced")
        address = f"{api.url}/c/{run['conversation_id']}"
        page = await open_page(address, api_key=api.key)
        await expect(banner(page)).to_contain_text(run["coverage_text"]["en"])
        await expect(banner(page)).not_to_contain_text(run["players"][0]["model"])
        await expect(button(page, "Proved: show why")).to_have_count(run["coverage"]["supported"])
        await expect(page.get_by_role("row").last).to_contain_text("Doubtful")
        await assert_accessible(page)
        await photograph(page, "checked")

        finding = page.get_by_role("dialog", name="Check of the statement")
        await page.get_by_role("listitem").filter(has_text="La lettre part").get_by_text("La lettre").click()
        await expect(finding.get_by_role("blockquote")).to_have_text(LETTER)
        await expect(finding.get_by_role("deletion")).to_contain_text("dès le lendemain")
        await photograph(page, "repaired")
        await button(page, "From memory: show why").click()
        await expect(finding).to_contain_text("model’s memory")
        await expect(finding.get_by_role("blockquote")).to_have_count(0)
        await page.keyboard.press("Escape")
        await expect(button(page, "From memory: show why")).to_be_focused()

        await page.get_by_role("button", name="points to look at").press("Enter")
        await expect(finding).to_contain_text("The source says otherwise")
        await expect(finding).to_be_focused()
        await page.keyboard.press("ArrowRight")
        await expect(page.get_by_role("dialog", name="L. 9999-1")).to_contain_text("Not found")
        await page.keyboard.press("ArrowRight")
        await expect(finding).to_contain_text("gives “dix ans”, “7 mois”, which")
        await expect(finding.get_by_role("blockquote")).to_have_text(NOTICE)
        await assert_accessible(page)
        await photograph(page, "doubt")
        await page.keyboard.press("Escape")

        await page.get_by_role("link", name="L. 1221-19").first.click()
        article = page.get_by_role("dialog", name="L. 1221-19")
        await expect(article).to_contain_text("Version of 1 May 2008")
        await expect(article).to_contain_text(ARTICLES["L1221-19"])
        await photograph(page, "article")
        await page.keyboard.press("Escape")
        await expect(
            page.get_by_role("group", name="Legal references").get_by_role("listitem")
        ).to_have_count(2)

        await button(page, "Copy").click()
        await expect(button(page, "Copied")).to_be_visible()
        rich = "navigator.clipboard.read().then(([item]) => item.getType('text/html')).then((b) => b.text())"
        assert "[⚠ contredit par la source]</mark>" in await page.evaluate(rich)
        assert "salaire [S1]. [⚠ contredit" in await page.evaluate("navigator.clipboard.readText()")

        french = await open_page(address, api_key=api.key, language="fr")
        await expect(french.get_by_text(run["coverage_text"]["fr"])).to_be_visible()
        await photograph(french, "checked-fr")
        await french.set_viewport_size(PHONE)
        await french.reload()
        await expect(french.get_by_text("Coût 0,0")).to_be_in_viewport(ratio=1)
        await photograph(french, "checked-phone")
        assert (await french.get_by_text("Le préavis est de deux").first.bounding_box())["y"] < PHONE[
            "height"
        ] / 4


async def test_a_kept_disagreement_has_live_citations_and_marks(environment, provider, open_page):
    sides = [{"labels": ["A"], "position": "Le préavis est de 9 mois [S1]."}]
    async with searching_instance(environment, PAGES) as instance:
        api = await instance.user()
        script_scout(provider)
        provider.script(
            "arbiter", {"answer": NOTICE, "disagreements": [{"topic": "Durée", "positions": sides}]}
        )
        run = await api.ask(QUESTION, mode="debate", grounding="always")
        page = await open_page(f"{api.url}/c/{run['conversation_id']}", api_key=api.key)
        kept = page.get_by_role("group", name="Disagreements kept")
        await expect(button(kept, "Citation S1, to be checked")).to_be_visible()
        await button(kept, "Doubtful: show why").click()
        await expect(page.get_by_role("dialog")).to_contain_text("gives “9 mois”, which")
        await photograph(page, "disagreement")


async def test_a_question_may_name_its_rules_and_an_unchecked_answer_says_so(visit, api):
    page = await visit()
    await send(page, "Why is the sky blue?", "Verified answer")
    await expect(banner(page)).to_contain_text("No final check")
    await expect(banner(page)).to_contain_text("No source or document was consulted")
    await photograph(page, "unchecked")

    await button(page, "Options").click()
    await page.get_by_role("group", name="Rules").get_by_text("Reinforced", exact=True).click()
    await photograph(page, "rules-option")
    await page.keyboard.press("Escape")
    await send(page, "And at dusk?")
    await expect(banner(page).nth(1)).to_contain_text("statement")
    await expect(banner(page).nth(1)).not_to_contain_text("No final check")


async def test_the_administrators_of_an_upgraded_instance_see_the_differences_once(instance, open_page):
    await instance.database.execute("UPDATE rule_settings SET differences_seen = false")
    page = await open_page(instance.url, api_key=instance.admin.key)
    await page.get_by_role("link", name="See the differences").click()
    await expect(page.get_by_role("row").filter(has_text="The final text")).to_contain_text(
        "Is not read again"
    )
    await assert_accessible(page)
    await photograph(page, "rules")

    await button(page, "Keep these rules").click()
    await expect(page.get_by_text("A reinforced set of rules is available")).to_be_hidden()
    assert await instance.admin.json("/admin/rules") == {"rules": "reference", "differences_seen": True}
