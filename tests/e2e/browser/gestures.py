"""What a user does on the conversation's screen, in English."""

from pathlib import Path

from playwright.async_api import expect

MOST_TAB_STOPS = 100


def question_field(page):
    return page.get_by_role("textbox", name="Your question")


def banner(page):
    return page.get_by_role("group", name="About this answer")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


async def by_keyboard(target, key="Enter"):
    """Tabs to `target`, which must then be in sight and show that it has the focus, and presses `key`."""
    await expect(target).to_be_enabled()
    element, keyboard = await target.element_handle(), target.page.keyboard
    for _ in range(MOST_TAB_STOPS):
        if await element.evaluate("(element) => element === document.activeElement"):
            break
        await keyboard.press("Tab")
    await expect(target).to_be_focused()
    await expect(target).to_be_in_viewport()
    await expect(target).not_to_have_css("outline-style", "none")
    await keyboard.press(key)


async def choose_mode(page, name):
    await page.get_by_role("button", name="Mode, ").click()
    await page.get_by_role("menuitemradio", name=name).click()
    await expect(page.get_by_role("menu")).to_be_hidden()


async def send(page, question, mode=None):
    if mode:
        await choose_mode(page, mode)
    await question_field(page).fill(question)
    await button(page, "Send").click()


async def attach(page, name, content):
    async with page.expect_file_chooser() as choosing:
        await button(page, "Attach documents").click()
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    await (await choosing.value).set_files(file)


async def exported(page, name):
    await button(page, "Export").click()
    async with page.expect_download() as saving:
        await page.get_by_role("menuitem", name=name, exact=True).click()
    return _read(await (await saving.value).path())


def _read(path):
    return Path(path).read_text()


async def drop(page, name, text):
    files = await page.evaluate_handle(
        "([name, text]) => { const d = new DataTransfer(); d.items.add(new File([text], name)); return d }",
        [name, text],
    )
    for event in ("dragenter", "dragover", "drop"):
        await page.get_by_role("main").dispatch_event(event, {"dataTransfer": files})
