"""A run, from the question to the answer, and whatever happens to the page in between."""

from playwright.async_api import expect

from tests.e2e.browser.gestures import banner, button, question_field, send
from tests.fakes.provider import Held, HttpError, Priced
from tests.support.api import ok
from tests.support.browser import PHONE, assert_accessible, photograph

DRAFT = "The sky is green because air scatters short waves. That is also why sunsets are red."
PROBLEM = {"severity": "major", "quote": "green", "description": "The sky is not green."}
REVISED = {"answer": DRAFT.replace("green", "blue"), "journal": [{"problem": "P1", "outcome": "fixed"}]}


async def test_a_verified_run_is_followed_across_a_reload(visit, provider):
    writing, reviewing = Held(DRAFT), Held({"problems": [PROBLEM]})
    provider.script("text", writing)
    provider.script("reviewer", reviewing)
    provider.script("revision", REVISED)
    page = await visit()
    await send(page, "Why is the sky blue?", "Verified answer")
    draft = page.get_by_role("group", name="Draft, not yet checked")
    await expect(draft).to_contain_text("The sky is green")

    await page.reload()
    await expect(draft).to_contain_text("The sky is green")
    await expect(draft).not_to_contain_text("sunsets")
    writing.release()
    milestones = page.get_by_role("list", name="Progress").get_by_role("listitem")
    await expect(milestones).to_have_text(["Writing, done", "Review, under way", "Correction, to come"])
    await expect(page.get_by_text("Cost so far $0.001")).to_be_visible()
    await assert_accessible(page)
    await photograph(page, "running")

    reviewing.release()
    await expect(banner(page)).to_contain_text("Cost $0.003")
    await expect(page.get_by_role("button", name="Control index")).to_have_text("80/100 Control index high")
    await expect(page.get_by_text("This visit $0.003")).to_be_visible()
    assert len(provider.seen("text")) == 1

    await button(page, "Compare with the draft").click()
    await expect(page.get_by_role("deletion").last).to_have_text("green")
    await expect(page.get_by_role("insertion").last).to_have_text("blue")
    await photograph(page, "comparison")
    await page.get_by_role("tab", name="Review").click()
    await expect(page.get_by_role("tabpanel", name="Review")).to_contain_text("The sky is not green.")
    await assert_accessible(page)
    await photograph(page, "review")


async def test_a_lost_stream_says_so_and_comes_back(api, visit, provider):
    writing = Held(DRAFT)
    provider.script("text", writing)
    run = await api.json(f"/runs/{await api.start(mode='quick')}")
    page = await visit("/history")
    await page.route("**/events", lambda route: route.fulfill(status=502))
    await page.goto(f"/c/{run['conversation_id']}")
    await expect(page.get_by_text("Reconnecting")).to_be_visible()

    await page.unroute("**/events")
    await expect(page.get_by_text("The sky is green")).to_be_visible()
    await expect(page.get_by_text("Reconnecting")).to_be_hidden()
    writing.release()
    await expect(banner(page)).to_contain_text("No control index")
    await expect(page.get_by_text(DRAFT, exact=True)).to_be_visible()


async def test_a_stopped_run_keeps_its_draft_and_resumes(visit, provider):
    reviewing = Held({"problems": [PROBLEM]})
    provider.script("text", DRAFT)
    provider.script("reviewer", reviewing)
    page = await visit()
    await send(page, "Why is the sky blue?", "Verified answer")
    await reviewing.wait()

    await button(page, "Stop").click()
    await expect(banner(page)).to_contain_text("Interrupted")
    await expect(page.get_by_role("group", name="Draft, never checked")).to_contain_text(DRAFT)
    await photograph(page, "stopped")
    assert provider.seen("revision") == []

    reviewing.release()
    await button(page, "Resume").click()
    await expect(page.get_by_role("button", name="Control index")).to_be_visible()
    assert len(provider.seen("text")) == 1


async def test_a_question_whose_reply_was_lost_is_kept_and_paid_for_once(api, visit):
    async def lose_the_reply(route):
        await route.fetch()
        await route.abort()

    page = await visit()
    await page.route("**/api/v1/runs", lose_the_reply, times=1)
    await send(page, "Is anyone there?", "Quick answer")
    await expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    await expect(question_field(page)).to_have_value("Is anyone there?")

    await question_field(page).press("Enter")
    await expect(banner(page)).to_be_visible()
    assert len((await api.json("/runs"))["items"]) == 1


async def test_reservations_stand_above_the_text_in_the_readers_language(api, visit, provider):
    provider.script("text", Priced(DRAFT, None))
    provider.script("reviewer", HttpError(400))
    run = await api.ask()
    reservation = next(note for note in run["diagnostics"] if note["kind"] == "reservation")

    page = await visit(f"/c/{run['conversation_id']}", language="fr")

    warning, text = page.get_by_text(reservation["message_fr"]), page.get_by_text(DRAFT)
    assert (await warning.bounding_box())["y"] < (await text.bounding_box())["y"]
    await expect(page.get_by_text("Coût indisponible")).to_be_visible()
    await assert_accessible(page)
    await photograph(page, "partial")


async def test_the_cockpit_shows_each_call_and_is_remembered(api, visit, provider):
    provider.script("text", DRAFT)
    run = await api.ask("Why is the sky blue?")
    page = await visit(f"/c/{run['conversation_id']}")
    await button(page, "Technical detail").first.click()
    await page.reload()

    cockpit = page.get_by_role("region", name="Technical detail")
    calls = cockpit.get_by_role("list", name="Calls").get_by_role("listitem")
    await expect(calls).to_contain_text(["Builder", "Reviewer"])
    await calls.get_by_text("Builder").click()
    await cockpit.get_by_text("Prompt · user").click()
    await expect(cockpit.get_by_role("group", name="Prompt · user")).to_contain_text("Why is the sky blue?")
    await expect(cockpit.get_by_role("group", name="Raw reply")).to_have_text(DRAFT)
    await assert_accessible(page)
    await photograph(page, "cockpit")
    await cockpit.get_by_role("tab", name="Index").click()
    await expect(cockpit.get_by_text("Accuracy ×2")).to_be_visible()


async def test_on_a_phone_a_question_is_edited_and_asked_again_though_its_pack_is_gone(
    instance, api, visit, provider
):
    provider.script("text", DRAFT)
    ok(await instance.admin.post("/admin/packs", json={"id": "skies", "name": "Skies"}))
    first = await api.ask("Why is the sky blue? " + "Some context. " * 30, pack="skies")
    ok(await instance.admin.delete("/admin/packs/skies"))
    page = await visit(f"/c/{first['conversation_id']}", phone=True)
    await expect(page.get_by_text("domain pack has been deleted")).to_be_visible()
    await expect(banner(page).get_by_text("Cost $0.002")).to_be_in_viewport()
    await expect(page.get_by_title("Estimated cost and time")).to_be_in_viewport(ratio=1)
    await photograph(page, "phone")
    assert (await page.get_by_text(DRAFT).bounding_box())["y"] < PHONE["height"] / 4

    await button(page, "Edit and ask again").click()
    await expect(question_field(page)).to_have_value(first["question"])
    async with page.expect_request("**/api/v1/runs") as asking:
        await send(page, "Why is the sea blue?")
    assert (await asking.value).post_data_json["rerun_of"] == first["id"]
    await expect(banner(page)).to_have_count(2)
    again = (await api.json(f"/conversations/{first['conversation_id']}"))["runs"][1]["request"]
    assert (again["question"], again["pack"]) == ("Why is the sea blue?", None)
    await expect(page.get_by_text("Edited question")).to_be_hidden()
