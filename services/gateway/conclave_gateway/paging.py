"""Lists read a page at a time, newest first."""

from datetime import datetime
from typing import Annotated, Generic, TypeVar

from pydantic import AwareDatetime, Field

from conclave_shared.store.database import Row
from conclave_shared.values import TIDY, Frozen

MAX_PAGE_SIZE = 200
MAX_SEARCH_CHARACTERS = 200
_AROUND_WORDS = ',;:.?!()«»“”"'

T = TypeVar("T")


class Listing(Frozen):
    q: Annotated[str, Field(max_length=MAX_SEARCH_CHARACTERS), TIDY] = ""
    before: AwareDatetime | None = None
    """The previous page's `next`."""
    limit: Annotated[int, Field(ge=1, le=MAX_PAGE_SIZE)] = 50

    @property
    def words(self) -> list[str]:
        """Those of `q`, without the punctuation around them, unless there is nothing else."""
        typed = self.q.split()
        return list(dict.fromkeys(filter(None, (word.strip(_AROUND_WORDS) for word in typed)))) or typed

    @property
    def params(self) -> Row:
        return vars(self) | {f"word{n}": word for n, word in enumerate(self.words)}

    def search(self, holds_word: str) -> str:
        """SQL that takes `params`, and asks of each word, in any order, a condition on `{word}`."""
        each = (holds_word.format(word=f"(SELECT searchable(%(word{n})s))") for n in range(len(self.words)))
        return " AND ".join(f"({condition})" for condition in each) or "true"


class Page(Frozen, Generic[T]):
    items: tuple[T, ...]
    next: datetime | None


def page_of(rows: list[Row], limit: int, order: str) -> Row:
    """Takes up to `limit + 1` rows, sorted on the column `order`: the extra one shows that more follow."""
    return {"items": rows[:limit], "next": rows[limit - 1][order] if len(rows) > limit else None}
