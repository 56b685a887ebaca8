"""One stage has another service work for it, on a real database."""

import asyncio
from contextlib import asynccontextmanager
from decimal import Decimal

import pytest
from pydantic import BaseModel

from conclave_shared.jobs.call_rows import Call
from conclave_shared.jobs.journal import Paid
from conclave_shared.runs.deliberation import Deliberation
from conclave_shared.stages.errands import send_errand
from conclave_shared.stages.execution import worker_for
from conclave_shared.stages.service import Service
from conclave_shared.values.calls import Bill
from tests.support.api import codes, eventually, ok
from tests.support.instances import embedded


class Note(BaseModel):
    text: str


class Shop:
    """A scout that buys two things at 0.25 each. The first is held until `open` is set."""

    def __init__(self):
        self.bought, self.entered, self.open = [], asyncio.Event(), asyncio.Event()

    async def buy(self, work):
        for name in ("bread", "salt"):

            async def send(_, name=name):
                self.bought.append(name)
                self.entered.set()
                await self.open.wait()
                return Paid(Note(text=name), Bill(cost_usd=Decimal("0.25")))

            await work.journal.call(name, Note, Call("search", "scout", "Shop", name), send)
        return Note(text=f"{work.claim.input['text']}: done")


async def deliberate(work):
    note = await send_errand(work, "shopping", "scout", "shop", Note(text="List"), Note)
    return Deliberation(text=note.text)


@pytest.fixture(scope="module")
async def site(environment):
    async with embedded(environment(lease_seconds=1), ["gateway", "router", "consolidator"]) as instance:
        roles = Service("roles", {"run": deliberate}, {"runs": 4})
        async with worker_for(instance.runtime, roles).running():
            yield instance


@asynccontextmanager
async def shop_of(site):
    shop = Shop()
    async with worker_for(site.runtime, Service("scout", {"shop": shop.buy}, {"runs": 4})).running():
        try:
            yield shop
        finally:
            shop.open.set()


async def errands(site):
    return await site.database.rows("SELECT status FROM jobs WHERE parent_id IS NOT NULL")


async def test_an_errand_is_paid_by_its_run_and_leaves_no_job(site):
    async with shop_of(site) as shop:
        shop.open.set()
        run = await site.admin.finished(await site.admin.start(mode="quick"))
    calls = ok(await site.admin.get(f"/runs/{run['id']}/calls"))
    assert (run["answer"], run["cost_usd"]) == ("List: done", "0.5")
    assert [call["model"] for call in calls] == ["Shop", "Shop"]
    assert await errands(site) == []


async def test_a_stopped_run_stops_its_errand_counts_its_call_and_resumes_without_paying_twice(site):
    async with shop_of(site) as shop:
        run_id = await site.admin.start(mode="quick")
        await shop.entered.wait()
        ok(await site.admin.post(f"/runs/{run_id}/stop"))
        shop.open.set()

        async def counted():
            return ok(await site.admin.get(f"/runs/{run_id}"))["cost_usd"] == "0.25"

        await eventually(counted)
        assert shop.bought == ["bread"]
        await site.admin.post(f"/runs/{run_id}/resume")
        run = await site.admin.finished(run_id)
    assert (run["answer"], run["cost_usd"], shop.bought) == ("List: done", "0.5", ["bread", "salt"])


async def test_an_errand_has_only_what_is_left_of_the_budget(site):
    async with shop_of(site) as shop:
        shop.open.set()
        run = await site.admin.finished(await site.admin.start(mode="quick", max_cost_usd="0.2"))
    assert (run["cost_usd"], shop.bought) == ("0.25", ["bread"])
    assert "budget_reached" in codes(run)


async def test_a_deleted_run_takes_its_errand_with_it(site):
    async with shop_of(site) as shop:
        run_id = await site.admin.start(mode="quick")
        await shop.entered.wait()
        await site.database.execute("DELETE FROM jobs WHERE id = %(id)s", {"id": run_id})
        assert await errands(site) == []
    assert shop.bought == ["bread"]


@pytest.mark.parametrize("silent_seconds", [0, 60], ids=["dies meanwhile", "long gone"])
async def test_an_errand_for_a_dead_service_fails_instead_of_hanging(site, silent_seconds):
    await site.database.execute(
        "INSERT INTO heartbeats VALUES ('scout', now() - make_interval(secs => %(ago)s)) "
        "ON CONFLICT (stage) DO UPDATE SET seen_at = excluded.seen_at",
        {"ago": silent_seconds},
    )
    run = await site.admin.finished(await site.admin.start(mode="quick"))
    assert (run["status"], codes(run)) == ("failed", ["service_absent"])
    assert await errands(site) == []
