"""What a user does on the conversation's screen, in English."""

from playwright.async_api import expect


def question_field(page):
    return page.get_by_role("textbox", name="Your question")


def banner(page):
    return page.get_by_role("group", name="About this answer")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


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
