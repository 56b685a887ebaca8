from functools import partial

from playwright.async_api import expect

from tests.e2e.browser.gestures import attach, banner, button, drop, question_field, send
from tests.e2e.browser.street_lights import searching_instance
from tests.support.browser import assert_accessible, photograph


async def only_request(api):
    (summary,) = (await api.json("/runs"))["items"]
    return (await api.json(f"/runs/{summary['id']}"))["request"]


async def test_the_routers_proposal_is_replaced_and_paid_for_once(api, visit, provider):
    provider.script("router", {"complexity": 1, "verifiable": True, "suggested_pack": "droit-public"})
    page = await visit()
    await send(page, "Who convenes a town council?")
    proposal = page.get_by_role("group", name="Proposed mode")
    await expect(proposal).to_contain_text("Conclave proposes: Quick answer")
    assert provider.seen("text") == []
    await assert_accessible(page)
    await photograph(page, "proposal")

    await proposal.get_by_role("button", name="Use the suggested pack").click()
    await proposal.get_by_label("Mode to launch").select_option("verified")
    await button(page, "Launch").click()

    await expect(banner(page)).to_contain_text("Verified answer")
    assert (await only_request(api))["pack"] == "droit-public"
    assert len(provider.seen("router")) == 1
    await expect(button(page, "Mode, Automatic choice")).to_be_visible()


async def test_the_proposal_says_where_the_mode_to_launch_would_search(environment, provider, open_page):
    provider.script("router", {"complexity": 1, "verifiable": True, "queries": ["town council notice"]})
    async with searching_instance(partial(environment, rules="reinforced")) as instance:
        api = await instance.user()
        page = await open_page(api.url, api_key=api.key)
        await send(page, "Who convenes a town council?")
        proposal = page.get_by_role("group", name="Proposed mode")
        await expect(proposal).to_contain_text("No source will be searched for.")
        await proposal.get_by_label("Mode to launch").select_option("verified")
        await expect(proposal).to_contain_text("Sources will be searched for in: Exa.")
        assert len(provider.seen("router")) == 1


async def test_by_keyboard_alone_enter_asks_for_a_proposal_then_accepts_it_unless_one_is_preferred(
    api, visit, provider
):
    provider.script("router", {"complexity": 1, "verifiable": True})
    page = await visit()
    await expect(question_field(page)).to_be_focused()
    await page.keyboard.type("Hi")
    await page.keyboard.press("Enter")
    await expect(button(page, "Launch")).to_be_visible()
    await page.keyboard.press("Enter")
    await expect(banner(page)).to_contain_text("Quick answer")
    await expect(question_field(page)).to_be_focused()
    await expect(question_field(page)).to_be_empty()

    await button(page, "Options").click()
    await page.get_by_role("switch", name="Launch the proposed mode without asking me").check()
    await page.get_by_role("radio", name="Demanding").check()
    await page.reload()
    await question_field(page).fill("And now?")
    await page.keyboard.press("Enter")
    await expect(banner(page)).to_have_count(2)
    assert len(provider.seen("router")) == 2
    latest = (await api.json("/runs"))["items"][0]
    assert (await api.json(f"/runs/{latest['id']}"))["request"]["caution"] == "demanding"


async def test_options_and_criteria_reach_the_run(api, visit):
    page = await visit()
    await question_field(page).fill("How much does a new roof cost?")
    await page.get_by_role("group", name="Suggested criteria").get_by_role("button").first.click()
    await page.get_by_role("button", name="Criteria").click()
    await page.get_by_label("What a good answer must do").fill("Mention slate")
    await page.keyboard.press("Enter")
    await photograph(page, "criteria")
    await page.keyboard.press("Escape")

    await button(page, "Options").click()
    await expect(page.get_by_role("radio", name="TRIZ")).to_be_disabled()
    for choice in ("General public", "Dossier", "TRIZ"):
        await page.get_by_role("radio", name=choice).check()
    await page.get_by_label("Cost limit").press_sequentially("0,05")
    await assert_accessible(page)
    await photograph(page, "options")
    await page.keyboard.press("Escape")
    await button(page, "Web search, If needed").click()
    await page.get_by_role("menuitemradio", name="Never").click()

    await page.reload()
    await page.get_by_role("button", name="Mode, ").click()
    await expect(page.get_by_role("menuitemradio", name="Quick answer")).to_contain_text("$")
    await assert_accessible(page)
    await photograph(page, "modes")
    await page.get_by_role("menuitemradio", name="Quick answer").click()
    await button(page, "Send").click()
    await expect(banner(page)).to_be_visible()

    request = await only_request(api)
    chosen = [request[name] for name in ("plainness", "depth", "method", "grounding", "max_cost_usd")]
    assert chosen == ["general", "dossier", "triz", "never", "0.05"]
    assert request["criteria"][1:] == ["Mention slate"]


async def test_a_refused_file_says_why_and_holds_the_question_back(api, visit):
    page = await visit()
    await question_field(page).fill("What does it say?")
    await attach(page, "broken.pdf", b"%PDF-1.7 and nothing else")
    await expect(page.get_by_role("alert")).to_contain_text("broken.pdf")
    (document,) = await api.json("/documents")
    await expect(page.get_by_role("alert")).to_contain_text(document["reason"])
    await expect(button(page, "Send")).to_be_disabled()
    await photograph(page, "refusal")

    await button(page, "Remove broken.pdf").click()
    await drop(page, "notes.md", "The roof is of slate.")
    await expect(page.get_by_text("1 page")).to_be_visible()
    await expect(button(page, "Send")).to_be_enabled()
