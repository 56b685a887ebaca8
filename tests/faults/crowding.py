"""Many runs against a provider that is full, or down for a while."""

import asyncio
import itertools
import math
import time
from collections import Counter
from dataclasses import dataclass

from tests.fakes.provider import HttpError
from tests.support import annotation
from tests.support.api import eventually
from tests.support.documents import long_lease, text_file

DOWN = HttpError(503, "Down")

_REPEATED = """
SELECT count(*) FROM (
    SELECT FROM calls WHERE status = 'ok' AND job_id = ANY(%(ids)s::uuid[])
    GROUP BY job_id, stage, split_part(step, '#', 1) HAVING count(*) > 1) repeated
"""


@dataclass(frozen=True)
class Crowded:
    statuses: Counter
    repeated_calls: int
    requests: int
    refused: int
    overtaken: int = 0
    """How many of the first account's runs ended after the last of the second's."""


async def full_provider(instance, provider, *, at_once, many, few, call_seconds=None):
    """One account launches `many` runs. Once the provider has refused some, another launches `few`."""
    usual_seconds = provider.delay_seconds
    provider.at_once, provider.delay_seconds = at_once, call_seconds or usual_seconds
    busy, modest = await instance.user(), await instance.user()
    crowd = await _launch(busy, many, "quick")
    await eventually(lambda: provider.refused)
    late = await _ended(modest, await _launch(modest, few, "quick"))
    early = await _ended(busy, crowd)
    provider.delay_seconds = usual_seconds
    last = max(run["finished_at"] for run in late)
    return await _count(instance, provider, early + late, sum(run["finished_at"] > last for run in early))


async def outage(instance, provider, *, runs, seconds):
    """Every run is in flight throughout: half have paid for their draft, and the others have not."""
    api, ends_at = await instance.user(), math.inf

    def reply(_):
        return DOWN if time.monotonic() < ends_at else None

    provider.script("reviewer", reply)
    run_ids = await _launch(api, runs // 2, "verified")
    await eventually(lambda: len({request.digest for request in provider.seen("reviewer")}) >= runs // 2)
    provider.script("text", reply)
    run_ids += await _launch(api, runs - runs // 2, "verified")
    ends_at = time.monotonic() + seconds
    return await _count(instance, provider, await _ended(api, run_ids))


async def annotation_outage(instance, provider, *, pages, seconds):
    """It begins at the third call of the agents."""
    api, numbers, ends_at = await instance.user(), itertools.count(1), 0

    def reply(_):
        nonlocal ends_at
        if next(numbers) == 3:
            ends_at = time.monotonic() + seconds
        return DOWN if time.monotonic() < ends_at else annotation.finds()

    provider.script("annotator", reply)
    run_id = await annotation.start(api, annotation.pipeline(), text_file(long_lease(pages, 1)))
    return await _count(instance, provider, await _ended(api, [run_id]))


async def _launch(api, count, mode):
    return await asyncio.gather(*(api.start(f"Why {number}?", mode=mode) for number in range(count)))


async def _ended(api, run_ids):
    return [await api.finished(run_id, seconds=110) for run_id in run_ids]


async def _count(instance, provider, runs, overtaken=0):
    repeated = await instance.database.one(_REPEATED, {"ids": [run["id"] for run in runs]})
    failed = sum(isinstance(each.reply, HttpError) for each in provider.generations)
    statuses = Counter(run["status"] for run in runs)
    return Crowded(statuses, repeated["count"], len(provider.requests), provider.refused + failed, overtaken)
