"""Many runs against a provider that is full, or down for a while."""

import asyncio
import time
from collections import Counter
from dataclasses import dataclass

from tests.fakes.provider import HttpError
from tests.support.api import eventually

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


async def full_provider(instance, provider, *, at_once, many, few):
    """One account launches `many` runs. Once the provider has refused some, another launches `few`."""
    provider.at_once = at_once
    busy, modest = await instance.user(), await instance.user()
    crowd = await _launch(busy, many, "quick")
    await eventually(lambda: provider.refused)
    late = await _ended(modest, await _launch(modest, few, "quick"))
    early = await _ended(busy, crowd)
    last = max(run["finished_at"] for run in late)
    return await _count(instance, provider, early + late, sum(run["finished_at"] > last for run in early))


async def outage(instance, provider, *, runs, seconds):
    """It begins once every run is admitted, so that it finds them at different steps."""
    api = await instance.user()
    run_ids = await _launch(api, runs, "verified")
    ends_at = time.monotonic() + seconds
    for role in ("text", "reviewer"):
        provider.script(role, lambda _: HttpError(503, "Down") if time.monotonic() < ends_at else None)
    return await _count(instance, provider, await _ended(api, run_ids))


async def _launch(api, count, mode):
    return await asyncio.gather(*(api.start(f"Why {number}?", mode=mode) for number in range(count)))


async def _ended(api, run_ids):
    return [await api.finished(run_id, seconds=110) for run_id in run_ids]


async def _count(instance, provider, runs, overtaken=0):
    repeated = await instance.database.one(_REPEATED, {"ids": [run["id"] for run in runs]})
    failed = sum(isinstance(each.reply, HttpError) for each in provider.generations)
    statuses = Counter(run["status"] for run in runs)
    return Crowded(statuses, repeated["count"], len(provider.requests), provider.refused + failed, overtaken)
