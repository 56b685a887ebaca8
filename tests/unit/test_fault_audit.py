"""The fault harness's audit can fail."""

from decimal import Decimal

import pytest

from tests.fakes.provider import Request
from tests.fakes.provider.rendering import Generation
from tests.faults.audit import broken_promises
from tests.faults.workload import Case

JOB = {"status": "completed", "open": 0, "billed": ["g1"], "cost_usd": Decimal(1), "unknown_cost_calls": 0}
LOST_ONE = {"unknown_cost_calls": 1}


@pytest.mark.parametrize(
    ("job", "answers", "asked_again_at", "broken"),
    [
        ({}, {"a"}, None, []),
        (LOST_ONE, {"a"}, 5, []),
        (None, {"a"}, None, ["run lost"]),
        ({"status": "running"}, {"a"}, None, ["run or call left unfinished"]),
        ({}, {"a", "b"}, None, ["not exactly one final answer"]),
        (LOST_ONE, {"a"}, 15, ["recorded call repeated"]),
        ({"cost_usd": Decimal(2)}, {"a"}, None, ["stored cost differs from the provider's"]),
        ({}, {"a"}, 5, ["paid call neither recorded nor shown as lost"]),
    ],
)
def test_each_broken_promise_is_named(job, answers, asked_again_at, broken):
    times = {"g1": 1} | ({"g2": asked_again_at} if asked_again_at else {})
    served = [Generation(name, "model", Request({}), "reply", 1, at) for name, at in times.items()]
    jobs = [None if job is None else JOB | job]
    assert list(broken_promises(Case(1, "quick", answers=answers), jobs, served, {"g1": 10})) == broken
