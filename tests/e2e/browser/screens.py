"""What the tests of accounts and settings do on every screen."""

from playwright.async_api import expect

from tests.support.browser import assert_accessible, photograph


async def inspect(page, name):
    await expect(page.get_by_text("Loading…")).to_have_count(0)
    await assert_accessible(page)
    await photograph(page, name)


async def fill(scope, fields):
    for label, value in fields.items():
        await scope.get_by_label(label, exact=True).fill(value)


async def follow(page, name):
    await page.get_by_role("link", name=name, exact=True).click()


async def pick(page, menu, item):
    await page.get_by_role("button", name=menu).click()
    await page.get_by_role("menuitem", name=item).click()


async def confirm(page, name):
    question = page.get_by_role("alertdialog")
    await question.get_by_role("button", name=name, exact=True).click()
    await expect(question).to_be_hidden()


def alert(page, words):
    return page.get_by_role("alert").filter(has_text=words)
