"""What a search asks for and what it brings back."""

import re
from contextlib import suppress
from datetime import date

from conclave_shared.values import Frozen, shorten, storable
from conclave_shared.values.calls import FREE, Bill

MAX_TITLE_CHARACTERS = 300
MAX_PAGE_CHARACTERS = 100_000


class Query(Frozen):
    text: str
    count: int
    characters: int
    only_domains: tuple[str, ...] = ()
    since: date | None = None


class Result(Frozen):
    """A page as a provider describes it. Only the address is sure to be there."""

    url: str
    title: str = ""
    author: str = ""
    published: date | None = None
    text: str = ""

    def completed_by(self, page: "Result") -> "Result":
        """With the text of the page itself, and its title and date if the search gave none."""
        known = {"title": self.title or page.title, "published": self.published or page.published}
        return self.model_copy(update={**known, "text": page.text or self.text})


class Found(Frozen):
    """A request that worked, even if it found nothing."""

    results: tuple[Result, ...] = ()
    warnings: tuple[str, ...] = ()
    raw: str = ""
    bill: Bill = FREE


def result_of(*, url: object, title: object, author: object, published: object, text: object) -> Result:
    """Make a result from outside values, any of which may be missing or of the wrong type."""
    return Result(
        url=_text(url),
        title=shorten(" ".join(_text(title).split()), MAX_TITLE_CHARACTERS),
        author=shorten(_text(author), MAX_TITLE_CHARACTERS),
        published=iso_date(published),
        text=shorten(_text(text), MAX_PAGE_CHARACTERS),
    )


def iso_date(value: object) -> date | None:
    """The day of an ISO date or timestamp. The epoch and year 1 are what crawlers write for "unknown"."""
    if found := re.match(r"(\d{4})-(\d\d)-(\d\d)", _text(value)):
        with suppress(ValueError):
            day = date(*map(int, found.groups()))
            return None if day in (date(1970, 1, 1), date.min) else day
    return None


def _text(value: object) -> str:
    return storable(value).strip() if isinstance(value, str) else ""
