"""Whether the page stays responsive while a dossier streams: `python -m benchmarks.streaming [characters…]`.

A scripted model writes prose, lists, tables and formulas at a steady pace, through a real instance, to
Chromium. If the page redrew all that is written at each step, its work per character would grow with
the length.
"""

import asyncio
import sys

from playwright.async_api import Browser, expect

from conclave.stack.postgres import Postgres
from conclave.stack.redis import Redis
from tests.e2e.browser.dossier import dossier_of
from tests.e2e.browser.gestures import banner, choose_mode, send
from tests.fakes.provider import FakeProvider, Held
from tests.support.browser import WIDE, chromium
from tests.support.instances import Instance, embedded, environment
from tests.support.servers import temporary

CHARACTERS_PER_SECOND = 2500
"""Several times what a hosted model writes."""
WATCH_FRAMES = """() => {
    window.pauses = [];
    let last = performance.now();
    const tick = (now) => { pauses.push(now - last); last = now; requestAnimationFrame(tick); };
    requestAnimationFrame(tick);
}"""


async def measure(browser: Browser, instance: Instance, provider: FakeProvider, characters: int) -> None:
    api, reviewing = await instance.user(), Held()
    provider.reset()
    provider.delay_seconds = characters / CHARACTERS_PER_SECOND
    provider.script("text", dossier_of(characters))
    provider.script("reviewer", reviewing)
    headers = {"Authorization": f"Bearer {api.key}"}
    async with await browser.new_context(locale="en", viewport=WIDE, extra_http_headers=headers) as context:
        page = await context.new_page()
        devtools = await context.new_cdp_session(page)
        await devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        await page.goto(instance.url)
        await choose_mode(page, "Verified answer")
        before = await devtools.send("Performance.getMetrics")
        await page.evaluate(WATCH_FRAMES)
        await send(page, "Tell me everything")
        await reviewing.wait(provider.delay_seconds + 60)
        await expect(page.get_by_role("heading", name="The end")).to_be_attached()
        provider.delay_seconds = 0
        streaming = sorted(await page.evaluate("pauses.splice(0)"))
        busy = busy_seconds(await devtools.send("Performance.getMetrics")) - busy_seconds(before)
        reviewing.release()
        await expect(banner(page)).to_be_visible()
        await page.evaluate("new Promise(requestAnimationFrame)")
        final = max(await page.evaluate("pauses"))
    usual, worst = streaming[len(streaming) * 95 // 100], streaming[-1]
    print(f"{characters:>10}{usual:>14.0f}{worst:>14.0f}{final:>16.0f}{busy * 1e6 / characters:>22.0f}")


def busy_seconds(reply: dict) -> float:
    return next(metric["value"] for metric in reply["metrics"] if metric["name"] == "TaskDuration")


async def main(lengths: list[int]) -> None:
    with (
        temporary(Postgres, durable=False) as postgres,
        temporary(Redis) as redis,
        FakeProvider() as provider,
    ):
        async with chromium() as browser, embedded(environment(postgres, redis, provider)) as instance:
            print("characters  frame p95 ms  frame max ms  final draw ms   CPU µs per character")
            for characters in lengths:
                await measure(browser, instance, provider, characters)


if __name__ == "__main__":
    asyncio.run(main([int(length) for length in sys.argv[1:]] or [12_500, 50_000]))
