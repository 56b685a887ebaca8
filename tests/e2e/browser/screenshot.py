"""Makes the README's picture: `pytest tests/e2e/browser/screenshot.py`. No other run collects this file."""

from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.async_api import expect

from tests.e2e.browser import street_lights
from tests.e2e.browser.gestures import button

PICTURE = Path(__file__).parents[3] / "docs/images/answer.png"


async def test_picture_of_a_sourced_answer(environment, provider, open_page):
    async with street_lights.searching_instance(environment) as instance:
        api = await instance.user("demo@example.org")
        street_lights.script(provider)
        run = await api.ask(street_lights.QUESTION, grounding="always")
        page = await open_page(f"{api.url}/c/{run['conversation_id']}", api_key=api.key)
        await page.set_viewport_size({"width": 1700, "height": 1060})
        await button(page, "Technical detail").first.click()
        await page.get_by_role("tab", name="Index").click()
        await expect(page.locator("math")).to_be_attached()
        await button(page, "Citation S1").click()
        await expect(page.get_by_role("dialog")).to_contain_text("Supported")
        picture = Image.open(BytesIO(await page.screenshot()))
    PICTURE.parent.mkdir(exist_ok=True)
    picture.convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2).save(PICTURE, optimize=True)
