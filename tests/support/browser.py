"""Real Chromium on the built app. Every page is watched for what the app must never do."""

import os
import shutil
import subprocess
import sys
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.async_api import async_playwright, expect

FRONTEND = Path(__file__).parents[2] / "frontend"
PATIENCE_MS = 30_000
WIDE, PHONE = {"width": 1360, "height": 860}, {"width": 390, "height": 800}
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")

expect.set_options(timeout=PATIENCE_MS)


def build_app():
    subprocess.run([sys.executable, FRONTEND / "build.py"], check=True)


@asynccontextmanager
async def chromium():
    """Builds the app if its sources have changed. The browser can resolve no name but loopback's."""
    build_app()
    executable = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    assert executable, f"The browser tests need one of {CHROMIUM_NAMES} on PATH."
    offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
    async with async_playwright() as playwright:
        launched = await playwright.chromium.launch(
            executable_path=executable, args=[offline, "--no-proxy-server", "--disable-gpu"]
        )
        yield launched
        await launched.close()


@pytest.fixture(scope="session")
async def browser():
    async with chromium() as launched:
        yield launched


@pytest.fixture
async def open_page(browser):
    """`await open_page(url, api_key=...)`: a page in a fresh profile, signed in if a key is given.

    The test fails if a page threw, broke the Content-Security-Policy, or sent a request to an origin
    other than its own and `other_origins`.
    """
    contexts, faults = [], []

    async def open_page(url, *, api_key=None, language="en", phone=False, other_origins=()):
        context = await browser.new_context(
            base_url=_origin(url),
            locale=language,
            viewport=PHONE if phone else WIDE,
            reduced_motion="reduce",
            permissions=["clipboard-read", "clipboard-write"],
            extra_http_headers={"Authorization": f"Bearer {api_key}"} if api_key else {},
        )
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        _watch(context, {_origin(address) for address in (url, *other_origins)}, faults)
        page = await context.new_page()
        await page.goto(url)
        return page

    yield open_page
    for context in contexts:
        await context.close()
    assert faults == []


def _origin(url):
    parts = urlsplit(url.removeprefix("blob:"))
    return f"{parts.scheme}://{parts.netloc}"


def _watch(context, origins, faults):
    def on_request(request):
        if _origin(request.url) not in origins:
            faults.append(f"request to {request.url}")

    def on_console(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    context.on("request", on_request)
    context.on("console", on_console)
    context.on("weberror", lambda error: faults.append(f"uncaught {error.error}"))


async def assert_accessible(page):
    """Fails on any violation that axe finds in the page, or its dark colours."""
    if not await page.evaluate("'axe' in window"):
        await page.evaluate((FRONTEND / "node_modules/axe-core/axe.min.js").read_text() + ";null")
    run = "(options) => axe.run(options).then((found) => found.violations)"
    options = {"preload": False, "resultTypes": ["violations"]}
    violations = await page.evaluate(run, options)
    await page.emulate_media(color_scheme="dark")
    violations += await page.evaluate(run, options | {"runOnly": ["color-contrast"]})
    await page.emulate_media(color_scheme="light")
    faults = [
        f"{violation['id']}: {node['html'][:200]}\n{node['failureSummary']}"
        for violation in violations
        for node in violation["nodes"]
    ]
    assert not faults, "\n\n".join(faults)


async def photograph(page, name):
    """With SCREENSHOTS set to a folder, saves the page there wide and narrow, in both themes."""
    if not (folder := os.environ.get("SCREENSHOTS")):
        return
    original = page.viewport_size
    viewports = {"narrow": PHONE} if original == PHONE else {"wide": WIDE, "narrow": PHONE}
    for width, viewport in viewports.items():
        await page.set_viewport_size(viewport)
        for theme in ("dark", "light"):
            await page.emulate_media(color_scheme=theme)
            await page.evaluate("new Promise(requestAnimationFrame).then(() => document.fonts.ready)")
            await page.screenshot(path=Path(folder, f"{name}-{width}-{theme}.png"))
    await page.set_viewport_size(original)
