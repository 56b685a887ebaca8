"""Model text is never HTML. `open_page` also fails on any outside request or breach of the policy."""

from playwright.async_api import expect

from tests.e2e.browser.dossier import dossier_of
from tests.e2e.browser.gestures import banner, button, question_field, send
from tests.fakes.provider import Held
from tests.support.browser import assert_accessible, photograph

HOSTILE = r"""
<script>window.hacked = true</script> <img src=x onerror="window.hacked = true">

[Click me](javascript:window.hacked=true) ![A chart](https://example.org/chart.png)

It costs $5 and $10, or 25 $, and grows as \(x^2\).

$$\vec{F} = \frac{a}{b} \href{javascript:alert(1)}{link}$$

Broken: $\frac{1}{$ and unknown: $a + \nosuch$.

| Option | Price |
| --- | --: |
| <b>Bold</b> | 12 € |
"""


async def test_markup_stays_text_and_formulas_are_drawn(api, visit, provider):
    provider.script("text", HOSTILE)
    run = await api.ask("<i>Show</i> me", mode="quick")

    page = await visit(f"/c/{run['conversation_id']}")

    turn = page.get_by_role("article")
    await expect(turn.locator("math")).to_have_count(3)
    await expect(turn.get_by_text(r"\frac{1}{", exact=True)).to_have_css("color", "rgb(125, 80, 3)")
    for literal in (
        "<i>Show</i> me",
        "<script>window.hacked",
        "It costs $5 and $10, or 25 $,",
        "<b>Bold</b>",
    ):
        await expect(turn).to_contain_text(literal)
    await expect(turn.locator("a")).to_have_text(["A chart"])
    await expect(turn.get_by_text("unchecked link")).to_be_visible()
    await expect(turn.locator("img, script")).to_have_count(0)
    assert await page.evaluate("window.hacked") is None
    await assert_accessible(page)
    await photograph(page, "markdown")


async def test_a_long_dossier_streams_without_redrawing_what_is_written(visit, provider):
    writing, reviewing = Held(dossier_of(50_000)), Held()
    provider.script("text", writing)
    provider.script("reviewer", reviewing)
    page = await visit()
    await send(page, "Tell me everything", "Verified answer")
    first = await page.get_by_role("heading", name="Part 0").element_handle()

    writing.release()
    await expect(page.get_by_role("heading", name="The end")).to_be_in_viewport()
    assert await first.evaluate("heading => heading.isConnected")

    reviewing.release()
    await expect(banner(page)).to_be_in_viewport()
    await page.get_by_text("Contents").click()
    await photograph(page, "dossier")
    await button(page, "Part 40").click()
    await expect(page.get_by_role("heading", name="Part 40")).to_be_in_viewport()

    await page.emulate_media(media="print")
    await expect(question_field(page)).to_be_hidden()
    assert await page.evaluate("document.documentElement.scrollHeight > 10 * innerHeight")
