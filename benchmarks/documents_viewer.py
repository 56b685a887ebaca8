"""In Chromium, the time from a click on a citation to its proof highlighted on the page's image.

    python -m benchmarks.documents_viewer FILE.pdf:PAGE...

Each try is a new browser profile, so nothing is cached. The proof is the page's longest line. Processor
time is that of the browser, the services and their servers together, which a busy machine does not stretch.
"""

import argparse
import asyncio
import statistics
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil
from playwright.async_api import Browser, ViewportSize

from conclave.stack.postgres import Postgres
from conclave.stack.redis import Redis
from tests.fakes.provider import Calls, FakeProvider
from tests.support import instances
from tests.support.api import Api
from tests.support.browser import PHONE, WIDE, chromium, photograph
from tests.support.documents import FINISH, finding, note, settled
from tests.support.servers import temporary

TRIES = 5

_TIMED_CLICK = """async (citation) => {
    const started = performance.now()
    citation.click()
    while (!document.querySelector("canvas ~ mark")) {
        if (performance.now() - started > 30000) throw new Error("Nothing was highlighted.")
        await new Promise((resolve) => setTimeout(resolve, 10))
    }
    await new Promise(requestAnimationFrame)
    return (performance.now() - started) / 1000
}"""


async def conversation_citing(api: Api, provider: FakeProvider, path: Path, page: int) -> str:
    document = await settled(api, path.name, await asyncio.to_thread(path.read_bytes))
    text = (await api.json(f"/documents/{document['id']}/pages/{page}"))["text"]
    line = max(text.splitlines(), key=len).rstrip(". ")
    provider.reset()
    provider.script("tools", Calls(("read", {"document": "D1", "pages": [page]})), FINISH)
    provider.script("analyst", note(finding(page, quote=line, statement=line)))
    provider.script("text", f"{line} [D1 p. {page}].")
    run = await api.ask("Que dit cette page ?", document_ids=[document["id"]])
    return f"{api.url}/c/{run['conversation_id']}"


def processor_seconds() -> float:
    total = 0.0
    for process in (own := psutil.Process(), *own.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


async def click(
    browser: Browser, api: Api, url: str, viewport: ViewportSize, name: str
) -> tuple[float, float]:
    """Its seconds, on the clock and of processor time."""
    headers = {"Authorization": f"Bearer {api.key}"}
    async with await browser.new_context(
        locale="en", viewport=viewport, extra_http_headers=headers
    ) as profile:
        page = await profile.new_page()
        await page.goto(url, wait_until="networkidle")
        await (citation := page.get_by_role("button", name="Citation D1").first).wait_for()
        before = processor_seconds()
        taken = float(await citation.evaluate(_TIMED_CLICK)), processor_seconds() - before
        await photograph(page, name)
        return taken


async def measure(variables: dict[str, str], provider: FakeProvider, places: list[str]) -> None:
    async with chromium() as browser, instances.embedded(variables) as instance:
        for name, _, page in (place.rpartition(":") for place in places):
            url = await conversation_citing(instance.admin, provider, path := Path(name), int(page))
            for screen, viewport in (("wide", WIDE), ("phone", PHONE)):
                tries = [await click(browser, instance.admin, url, viewport, path.stem) for _ in range(TRIES)]
                clock, processor = map(statistics.median, zip(*tries, strict=True))
                print(f"{path.name} p. {page}, {screen}: {clock:.2f} s, {processor:.2f} s of processor time")


def main(places: list[str]) -> None:
    with ExitStack() as stack:
        postgres, redis = (stack.enter_context(temporary(kind)) for kind in (Postgres, Redis))
        provider = stack.enter_context(FakeProvider())
        asyncio.run(measure(instances.environment(postgres, redis, provider), provider, places))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("places", nargs="+", metavar="FILE.pdf:PAGE")
    main(parser.parse_args().places)
