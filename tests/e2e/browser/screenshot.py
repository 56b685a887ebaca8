"""Makes the README's picture: `pytest tests/e2e/browser/screenshot.py`. No other run collects this file."""

from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.async_api import expect

from tests.e2e.browser.gestures import button
from tests.support.claims import checker, repair
from tests.support.documents import finding, note, settled
from tests.support.instances import embedded

PICTURE = Path(__file__).parents[3] / "docs/images/check.png"
NOTICE = "The tenant may leave at the end of each three-year period, with six months’ notice."
LEASE = f"""Lease of the shop on Market Square

Article 1. The lease runs for nine years from 1 March 2018.

Article 2. The yearly rent is 14,400 euros, before taxes and charges.

Article 3. {NOTICE}

Article 4. The tenant pays a deposit of 3,600 euros.

Article 5. Work on the roof is paid for by the landlord alone.
"""
WRONG, RIGHT = (f"The baker may leave with {months} months’ notice." for months in ("three", "six"))
NOTE = f"""The bakery’s lease runs for nine years from 1 March 2018, at a yearly rent of 14,400 euros.

The town holds a deposit of 3,600 euros. {WRONG} Work on the roof falls to the landlord.

Rents on the square have risen since the lease was signed.

I suggest that we meet the baker before offering a renewal.
"""
VERDICTS = {
    "nine years": ("supported", "nine years", "yearly rent"),
    "three months": ("contradicted", "six months"),
    "six months": ("supported", "six months"),
    "deposit": ("supported", "deposit"),
    "roof": ("supported", "roof"),
    "have risen": "unsourced",
}


async def test_picture_of_a_checked_note(environment, provider, open_page):
    provider.script("analyst", note(finding(1, NOTICE, statement=NOTICE)))
    provider.script("checker", checker(VERDICTS))
    provider.script("repair", repair({"three months": RIGHT}))
    async with embedded(environment(rules="reinforced")) as instance:
        api = await instance.user("demo@example.org")
        lease = await settled(api, "lease.txt", LEASE.encode())
        run = await api.ask("", mode="check", draft=NOTE, document_ids=[lease["id"]], grounding="never")
        page = await open_page(f"{api.url}/c/{run['conversation_id']}", api_key=api.key)
        await page.set_viewport_size({"width": 1440, "height": 1000})
        await expect(button(page, "Accept")).to_be_in_viewport()
        picture = Image.open(BytesIO(await page.screenshot()))
    picture.convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2).save(PICTURE, optimize=True)
