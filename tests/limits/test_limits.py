"""docs/limits.md is true: its numbers are what the trials try."""

from inspect import isawaitable

import pytest

from tests.limits import counts, documents, elsewhere, fields, files, replies  # noqa: F401
from tests.limits.table import TRIALS, read_rows

ROWS = read_rows()


def test_every_row_has_a_trial_and_every_trial_a_row():
    assert set(TRIALS) == set(ROWS)


@pytest.mark.parametrize("row", ROWS)
async def test_the_limit_holds(instance, row):
    assert row in TRIALS
    for attempt in TRIALS[row]:
        if isawaitable(outcome := attempt(instance, *ROWS[row])):
            await outcome
