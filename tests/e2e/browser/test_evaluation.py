"""An admin measures reviewers, keeps cases and reads the analytics."""

import pytest
from playwright.async_api import expect

from tests.e2e.browser.gestures import button
from tests.fakes.provider import Held, HttpError
from tests.support import checkers, reviewers
from tests.support.api import eventually, ok
from tests.support.browser import assert_accessible, photograph
from tests.support.instances import embedded
from tests.support.reviewers import on_the_wire, run_campaign

KNOWS = on_the_wire(reviewers.knows_the_answers)


@pytest.fixture(scope="module")
async def site(environment):
    async with embedded(environment()) as running:
        yield running


@pytest.fixture
async def visit(site, provider, open_page):
    await site.database.execute("DELETE FROM jobs; DELETE FROM deleted_runs; DELETE FROM role_assignments")
    return lambda path, **options: open_page(site.url + path, api_key=site.admin.key, **options)


async def test_a_campaign_is_started_stopped_resumed_and_its_model_assigned(site, visit, provider):
    held = Held(KNOWS)
    provider.script("reviewer", *[KNOWS] * 6, held)
    page = await visit("/evaluation")
    await expect(page.get_by_text("No campaign yet")).to_be_visible()
    await button(page, "New campaign").click()
    await page.get_by_label("Model").select_option("gamma/three")
    await expect(page.get_by_text("60 cases, 180 calls")).to_be_visible()
    await photograph(page, "launch")
    await button(page, "Start").click()
    await eventually(lambda: len(provider.seen("reviewer")) == 9)
    await button(page, "Stop").click()
    await expect(page.get_by_text("Missing coverage: P3")).to_be_visible()
    await photograph(page, "stopped")
    held.release()
    await button(page, "Resume").click()
    await expect(page.get_by_text("Conforms")).to_be_visible(timeout=110_000)

    await page.get_by_role("link", name="Reviewers").click()
    await expect(page.get_by_role("row", name="gamma/three")).to_contain_text("100% (93% to 100%)")
    await photograph(page, "reviewers")
    await page.goto("/settings/roles")
    role = page.get_by_role("listitem", name="Reviewer", exact=True)
    await role.get_by_text("gamma/three is the best-measured reviewer").scroll_into_view_if_needed()
    await photograph(page, "best-reviewer")
    await button(page, "Assign as reviewer").click()
    await expect(role).not_to_contain_text("best-measured")
    await expect(role).to_contain_text("gamma/three")
    await expect(role).to_contain_text("100% of defects found (93% to 100%), 0% false alarms (0% to 28%)")
    provider.reset()
    run = await site.admin.ask()
    await page.goto(f"/c/{run['conversation_id']}")
    await expect(page.get_by_text("Reviewer tested on 60 cases")).to_be_visible()
    await photograph(page, "record")


async def test_a_checker_is_measured_on_added_claims_and_its_role_shows_the_record(site, visit, provider):
    provider.script("checker", checkers.knows_the_labels)
    ok(await site.admin.put("/admin/roles/checker", json={"model": "gamma/three"}))
    page = await visit("/settings/roles")
    role = page.get_by_role("listitem", name="Checker", exact=True)
    await expect(role).to_contain_text("Never measured as a checker.")
    await role.get_by_role("link", name="Measure").click()
    await expect(page.get_by_text("Built-in, French")).to_be_visible()
    row = b'{"source_text": "The lease is written.", "claim": "The lease is oral.", "label": "contradicted"}'
    file = {"name": "leases.jsonl", "mimeType": "text/plain", "buffer": row}
    await page.locator("main input[type=file]").set_input_files(file)
    await expect(page.get_by_role("row", name="leases")).to_be_visible()
    await button(page, "Measure gamma/three").click()
    await expect(page.get_by_text("81 claims")).to_be_visible()
    await button(page, "Start").click()
    await expect(page.get_by_text("Conforms")).to_be_visible(timeout=60_000)
    await expect(page.get_by_role("row", name="The lease is oral.")).to_contain_text("The lease is written.")
    await assert_accessible(page)
    await photograph(page, "checker-campaign")

    await page.get_by_role("link", name="Checkers").click()
    await expect(page.get_by_role("row", name="gamma/three").first).to_contain_text("99%")
    await photograph(page, "checkers")
    await page.goto("/settings/roles")
    await expect(role).to_contain_text("Faults found: 98% (87% to 100%). False alarms: 0% (0% to 9%).")


async def test_a_regression_leads_to_the_reviews_behind_it(site, visit, provider):
    provider.script("reviewer", KNOWS)
    earlier = await run_campaign(site.admin, patterns=["P12"])
    silence = reviewers.problem("S2 dit <b>l’inverse</b>.", "son silence vaut acceptation")
    provider.script("reviewer", {"problems": [silence]}, when=lambda request: "Orvanne" in request.user)
    later = await run_campaign(site.admin, patterns=["P12"])
    page = await visit(f"/evaluation/campaigns/{later['id']}", language="fr")
    await expect(page.get_by_role("alert")).to_contain_text("Régression")
    await page.get_by_label("Comparer avec").select_option(earlier["id"])
    await expect(page.get_by_role("row", name="p12-law-fr")).to_be_visible()
    await assert_accessible(page)
    await page.get_by_role("row", name="p12-law-fr").scroll_into_view_if_needed()
    await photograph(page, "comparison")

    await button(page, "P12, Droit, Échoué").click()
    review = page.get_by_role("region", name="Relecture 1")
    await expect(review).to_contain_text("Trouvé par sa citation")
    await expect(review).to_contain_text("Manqué")
    await expect(review).to_contain_text("<b>l’inverse</b>")
    await assert_accessible(page)
    await review.scroll_into_view_if_needed()
    await photograph(page, "case")

    provider.reset()
    await page.goto(f"/c/{(await site.admin.ask())['conversation_id']}")
    await expect(page.get_by_text("sa fiabilité n’est pas encore connue")).to_be_visible()
    await expect(page.get_by_text("des défauts détectés")).to_be_hidden()
    await page.goto("/analytics")
    async with page.expect_download() as started:
        await button(page, "Exporter en CSV").click()
    assert ";Coût (USD);" in (await (await started.value).path()).read_text()


async def test_an_admin_s_case_is_refused_with_its_field_then_saved(visit):
    page = await visit("/evaluation/cases")
    await button(page, "Add a case").click()
    typed = {
        "Name": "Returns",
        "Question": "How long do I have to return a lamp?",
        "Answer under review": "You have seven days.",
        "What is wrong": "It is fourteen days.",
        "Passages": "eight days",
    }
    for label, value in typed.items():
        await page.get_by_role("textbox", name=label, exact=True).fill(value)
    await button(page, "Save").click()
    await expect(page.get_by_role("textbox", name="Passages")).to_have_accessible_description(
        "Line 1: this passage is not in the answer."
    )
    await photograph(page, "case-form")
    await page.get_by_role("textbox", name="Passages").fill("seven days")
    await button(page, "Save").click()
    await expect(page.get_by_role("row", name="Returns")).to_contain_text("Yours")
    await photograph(page, "cases")


async def test_analytics_tell_an_empty_window_from_a_failed_read_and_export_what_they_show(
    site, visit, provider
):
    page = await visit("/analytics")
    await expect(page.get_by_text("No request in this period")).to_be_visible()
    await site.admin.delete(f"/runs/{(await site.admin.ask())['id']}")
    await site.admin.ask()
    provider.script("text", HttpError(400))
    await site.admin.ask(mode="quick")

    await site.database.execute("ALTER TABLE feedback RENAME TO unreadable")
    await page.get_by_text("7 days").click()
    await expect(page.get_by_role("alert")).to_contain_text("This could not be loaded")
    await site.database.execute("ALTER TABLE unreadable RENAME TO feedback")
    await button(page, "Try again").click()
    await expect(page.get_by_role("row", name="Quick answer")).to_contain_text("100%")
    await expect(page.get_by_text("leave out 1 deleted request (cost: $0.002)")).to_be_visible()
    await assert_accessible(page)
    await photograph(page, "analytics")

    await site.admin.ask(mode="quick")
    async with page.expect_download() as started:
        await button(page, "Export as CSV").click()
    saved = await (await started.value).path()
    assert [line.split(";")[2] for line in saved.read_text("utf-8-sig").splitlines()] == [
        "mode",
        "verified",
        "quick",
    ]
