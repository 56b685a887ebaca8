"""Each settings page, and its effect on what the models are sent."""

import json

import pytest
from playwright.async_api import expect

from tests.e2e.browser.gestures import button
from tests.e2e.browser.screens import alert, confirm, fill, follow, inspect, pick
from tests.e2e.browser.street_lights import searching_instance
from tests.fakes.provider import HttpError
from tests.support.instances import ADMIN_KEY


@pytest.fixture(scope="module")
async def instance(environment):
    async with searching_instance(environment) as running:
        yield running


@pytest.fixture
def settings(instance, provider, open_page):
    return lambda name, **options: open_page(f"{instance.url}/settings/{name}", api_key=ADMIN_KEY, **options)


async def test_a_role_is_assigned_and_falls_back_once_its_model_is_off(instance, provider, settings):
    page = await settings("roles")
    await button(page, "Change the role: Builder").click()
    await page.get_by_label("Main model").select_option("zeta/six")
    for model in ("beta/two", "gamma/three"):
        await page.get_by_label("Fallbacks").select_option(model)
    await button(page, "Move gamma/three up").click()
    await fill(page, {"Temperature": "0,3"})
    await page.mouse.click(5, 5)
    await page.get_by_label("Reasoning").select_option("high")
    await inspect(page, "role")
    await button(page, "Save").click()
    builder = page.get_by_role("listitem", name="Builder")
    await expect(builder).to_contain_text(
        "Fallbacks: gamma/three, beta/two · Temperature 0.3 · Reasoning high"
    )
    await instance.admin.ask(mode="quick")
    sent = provider.seen("text")[-1].body
    assert [sent["model"], *sent["models"]] == ["zeta/six", "gamma/three", "beta/two"]
    assert sent["temperature"] == 0.3

    await button(page, "Change the role: Adviser").click()
    await page.get_by_label("First seat").select_option("beta/two")
    await page.get_by_label("Next seats").select_option("gamma/three")
    await button(page, "Save").click()
    advisers = page.get_by_role("listitem", name="Adviser")
    await expect(advisers).to_contain_text("beta/two (3 seats), gamma/three (2 seats)")
    await expect(advisers).not_to_contain_text("Fallbacks")
    await expect(page.get_by_role("listitem", name="Debate, round 2")).to_contain_text("criticise each other")
    await inspect(page, "roles")

    await follow(page, "Models")
    await button(page, "Input / M").click()
    await button(page, "Input / M").click()
    await expect(page.get_by_role("row").nth(1)).to_contain_text("zeta/six")
    await page.get_by_role("switch", name="zeta/six").click()
    await expect(page.get_by_text("5 active out of 7 models")).to_be_visible()
    provider.script("catalogue", HttpError(401, "bad key"))
    await button(page, "Sync the registry").click()
    await expect(alert(page, "nothing was changed")).to_be_visible()
    await inspect(page, "models")
    provider.script("text", "Hello <b>there</b>.")
    await button(page, "Test alpha/one").click()
    await button(page, "Run the test").click()
    await expect(page.get_by_role("group", name="Raw reply")).to_have_text("Hello <b>there</b>.")
    await inspect(page, "model-test")
    await page.keyboard.press("Escape")
    await page.get_by_label("Embedding model").select_option("alpha/embed")
    await page.get_by_role("switch", name="zero data retention").click()
    await button(page, "Save").click()
    await expect(page.get_by_role("switch", name="alpha/embed")).to_be_checked()
    assert (await instance.admin.json("/admin/models/settings"))["zdr"]

    await follow(page, "Roles")
    await expect(builder).to_contain_text("gamma/three stood in")
    await inspect(page, "roles")
    await follow(page, "Spend")
    await expect(page.get_by_role("list", name="By model")).to_contain_text("zeta/six")
    await inspect(page, "spend")
    await page.route("**/admin/spend*", lambda route: route.abort())
    await page.reload()
    await expect(alert(page, "Spend unavailable")).to_be_visible()


async def test_an_override_is_refused_then_saved_and_the_reference_restored(instance, provider, settings):
    page = await settings("prompts?name=reviewer")
    await page.get_by_text("Output schema").click()
    await expect(page.get_by_role("group", name="Output schema")).to_contain_text('"verdict"')
    await follow(page, "Common base")
    await expect(page.get_by_role("heading", name="Common base")).to_be_visible()
    await fill(page, {"Text": "Answer as {{persona}}."})
    await button(page, "Save as a new version").click()
    await expect(alert(page, "{{persona}}")).to_be_visible()
    await page.reload()
    await expect(page.get_by_label("Text", exact=True)).to_have_value("Answer as {{persona}}.")

    await fill(page, {"Text": "Answer like a town clerk."})
    await button(page, "Save as a new version").click()
    await expect(page.get_by_text("Version 2 · Overridden")).to_be_visible()
    await inspect(page, "prompts")
    await instance.admin.ask(mode="quick")
    assert provider.seen("text")[-1].system.startswith("Answer like a town clerk.")

    await button(page, "Restore the reference").click()
    await confirm(page, "Restore the reference")
    await button(page, "View version 2").click()
    await expect(page.get_by_role("insertion").last).to_contain_text("clerk")
    await inspect(page, "prompt-version")
    await button(page, "Put in the editor").click()
    await expect(page.get_by_text("Unsaved changes")).to_be_visible()


async def test_a_pack_is_written_exported_and_imported_again(instance, settings):
    page = await settings("packs")
    await follow(page, "New pack")
    await fill(page, {"Name": "Énergie", "Context": "Street lighting."})
    await page.get_by_placeholder("example.org").fill("ademe.fr, insee.fr")
    await button(page, "Add a term").click(delay=50)
    await fill(page, {"Term": "CEE", "Definition": "Energy savings certificate"})
    await button(page, "Add a source").click()
    await fill(page.get_by_role("group", name="Source 1"), {"Name": "Open data", "Address": "example.org"})
    await button(page, "Save").click()
    await expect(alert(page, "Give an http:// or https:// address")).to_be_in_viewport()
    await inspect(page, "pack")
    await button(page, "Remove source 1").click()
    await button(page, "Save").click()

    async with page.expect_download() as downloading:
        await pick(page, "Actions: Énergie", "Export as a file")
    exported = json.loads((await (await downloading.value).path()).read_text())
    assert exported["primary_publishers"] == ["ademe.fr", "insee.fr"]
    assert exported["glossary"] == [{"term": "CEE", "definition": "Energy savings certificate"}]
    content = json.dumps(exported | {"name": "Energy"}).encode()
    await page.locator("[type=file]").set_input_files(
        {"name": "energie.json", "mimeType": "application/json", "buffer": content}
    )
    await confirm(page, "Replace")
    await pick(page, "Actions: Energy", "Make it my default")
    await expect(page.get_by_role("listitem", name="Energy")).to_contain_text("My default")
    await inspect(page, "packs")
    await pick(page, "Actions: Energy", "Delete")
    await confirm(page, "Delete")
    await expect(page.get_by_role("listitem", name="Généraliste")).to_contain_text("My default")


async def test_search_and_the_router_are_set_and_tried_in_french(instance, provider, settings):
    page = await settings("search", language="fr")
    await fill(page, {"Résultats par requête": "16"})
    await button(page, "Enregistrer").click()
    await expect(page.get_by_label("Résultats par requête")).to_be_focused()
    await expect(alert(page, "Saisissez au plus 15.")).to_be_visible()
    await fill(page, {"Résultats par requête": "5", "Sites bloqués": "spam.example"})
    await button(page, "Enregistrer").click()
    await expect(page.get_by_text("Enregistré", exact=True)).to_be_visible()
    saved = await instance.admin.json("/admin/search")
    assert (saved["results_per_query"], saved["blocked_domains"]) == (5, ["spam.example"])
    await inspect(page, "search")
    await button(page, "Tester la recherche").click()
    await expect(page.get_by_text("La connexion fonctionne")).to_be_visible()

    await follow(page, "Routeur")
    provider.script(
        "router", {"complexity": 3, "stakes": "medium", "arbitration": False, "controversy": False}
    )
    await page.get_by_role("radio", name="Exigeant").check()
    await fill(page, {"Question": "Faut-il un permis pour un abri de jardin ?"})
    await button(page, "Voir le choix").click()
    await expect(page.get_by_text("Confrontation d’avis (Exigeant)")).to_be_visible()
    await inspect(page, "router")
