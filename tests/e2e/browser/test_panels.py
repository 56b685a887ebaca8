"""The two modes in which several models speak: the debate and the council."""

import re

from playwright.async_api import expect

from tests.e2e.browser.gestures import banner, exported, question_field, send
from tests.fakes.provider import Held, HttpError
from tests.support.api import ok
from tests.support.browser import assert_accessible, photograph
from tests.support.panels import FRAMING, VERDICT, marked_answer, script_council

RULING = {
    "answer": "**Outsource the payroll for two years, and keep the checks in house.** "
    "With 60 staff, one clerk cannot cover both leave and changes in the law.",
    "disagreements": [
        {
            "topic": "Whether a provider stays cheaper",
            "central": True,
            "positions": [
                {
                    "labels": ["A", "B"],
                    "position": "Yes: software and training are shared among its clients.",
                },
                {"labels": ["C"], "position": "No: prices rise once leaving has become hard."},
            ],
        }
    ],
    "missing_data": [{"description": "The cost of leaving the contract", "could_reverse": False}],
    "blind_spots": ["Where the staff’s data would be hosted"],
}
POSITIONS = [
    {"statement": "The offer is underpriced"}
    | dict.fromkeys(("first_principles", "expansionist", "outsider", "executor"), "agrees")
    | {"contrarian": "partly"},
    {"statement": "Raise it now", "contrarian": "disagrees", "expansionist": "agrees", "outsider": "silent"},
]


def milestones(page):
    return page.get_by_role("list", name="Progress").get_by_role("listitem")


async def test_a_debate_keeps_its_disagreement_and_offers_to_pursue_it(visit, provider):
    ruling = Held(RULING)
    provider.script("text", marked_answer)
    provider.script("arbiter", ruling)
    page = await visit()
    await send(page, "Should we outsource our payroll?", "Debate")
    await expect(milestones(page)).to_contain_text(["done", "done", "Arbitration, under way"])

    ruling.release()
    kept = page.get_by_role("group", name="Disagreements kept")
    await expect(kept).to_contain_text(re.compile("stays cheaper.*Central.*Yes: software.*No: prices"))
    await expect(page.get_by_role("button", name="Control index")).to_contain_text("69/100")
    await expect(page.get_by_role("group", name="Left open")).to_contain_text("cost of leaving")
    await photograph(page, "debate")
    panel = page.get_by_role("group", name="The panel’s answers")
    await panel.get_by_text("Proposal A").click()
    await expect(panel.get_by_text("8/10 from B").first).to_be_visible()
    await assert_accessible(page)
    await photograph(page, "debate-panel")

    await page.get_by_role("button", name="Whether a provider stays cheaper").click()
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("article").nth(1)).to_contain_text("prices rise once leaving")


async def test_a_council_asks_one_question_then_gives_its_verdict(api, visit, provider):
    script_council(provider)
    provider.script(
        "framer", FRAMING | {"too_vague": True, "clarifying_question": "Which offer is this about?"}
    )
    provider.script("chair", VERDICT | {"positions": POSITIONS})
    page = await visit()
    await send(page, "Should we raise it?", "Council")
    await expect(page.get_by_title("Estimated cost and time")).not_to_be_empty()
    reply = page.get_by_label("Which offer is this about?")
    await expect(reply).to_be_focused()
    assert (await api.json("/runs"))["items"] == []
    await assert_accessible(page)
    await photograph(page, "clarification")

    await reply.fill("The yearly plan")
    await reply.press("Enter")
    await expect(banner(page)).to_contain_text("No control index")
    await expect(page.get_by_role("article")).to_contain_text("Which offer is this about? The yearly plan")
    conclusion = page.get_by_role("group", name="The council’s conclusion")
    await expect(conclusion.get_by_role("paragraph")).to_have_text(
        [VERDICT["recommendation"], VERDICT["first_step"]]
    )
    await expect(conclusion).to_be_in_viewport()
    await photograph(page, "council")
    picture = page.get_by_role("table", name="Agreement picture")
    await expect(picture.get_by_role("row").nth(1).get_by_role("cell")).to_have_text(
        ["The offer is underpriced", "In part", *["Agrees"] * 4]
    )
    await page.get_by_text("Peer reviews").click()
    await picture.evaluate("table => table.scrollIntoView()")
    await assert_accessible(page)
    await photograph(page, "council-record")
    assert "The yearly plan" in provider.seen("chair")[0].user
    assert VERDICT["first_step"] in await exported(page, "Council report (HTML)")


async def test_a_clear_decision_goes_straight_to_the_council_whose_record_outlives_its_chair(visit, provider):
    script_council(provider)
    provider.script("chair", HttpError(400))
    page = await visit()
    await send(page, "Should the yearly plan go from €90 to €120?", "Council")
    await expect(banner(page)).to_contain_text("Failed")
    await expect(question_field(page)).to_be_empty()
    await page.get_by_role("group", name="The deliberation").get_by_text("Contrarian").first.click()
    await expect(page.get_by_text("Advice number 1.").last).to_be_visible()
    await photograph(page, "council-failed")
    assert "Advice number 5." in await exported(page, "Transcript (Markdown)")


async def test_a_debate_stopped_by_a_suspension_says_so_and_shows_its_answers(instance, api, visit, provider):
    provider.script("text", marked_answer)
    provider.script("arbiter", ruling := Held())
    run_id = await api.start(mode="debate")
    await ruling.wait()
    for status in ("suspended", "approved"):
        ok(await instance.admin.patch(f"/admin/accounts/{api.account.id}", json={"status": status}))
    page = await visit(f"/c/{(await api.finished(run_id))['conversation_id']}")
    await expect(page.get_by_role("article")).to_contain_text("an administrator suspended this account")
    await expect(page.get_by_role("article")).not_to_contain_text("You stopped")
    panel = page.get_by_role("group", name="The panel’s answers")
    await panel.get_by_text("Proposal A").click()
    await expect(panel.get_by_text("is the answer.").first).to_be_visible()
    await photograph(page, "debate-stopped")
