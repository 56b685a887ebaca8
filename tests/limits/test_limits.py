"""docs/limits.md is true: its numbers are what the trials try."""

from inspect import isawaitable

import pytest

from tests.limits import counts, documents, fields, files, libraries, reached, replies  # noqa: F401
from tests.limits.table import TRIALS, read_rows
from tests.limits.untried import UNTRIED

ROWS = read_rows()


def test_every_row_has_a_trial_or_is_listed_as_untried():
    assert sorted([*TRIALS, *UNTRIED]) == sorted(ROWS)


@pytest.mark.parametrize("row", [row for row in ROWS if row not in UNTRIED])
async def test_the_limit_holds(instance, row):
    assert row in TRIALS
    for attempt in TRIALS[row]:
        if isawaitable(outcome := attempt(instance, *ROWS[row])):
            await outcome
