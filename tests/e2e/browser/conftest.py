import pytest

from tests.support.browser import browser, open_page

__all__ = ["browser", "open_page"]


@pytest.fixture
def visit(api, open_page):
    """`await visit("/history")`: that page, signed in as `api`'s member."""
    return lambda path="/", **options: open_page(f"{api.url}{path}", api_key=api.key, **options)
