"""Keeps runs flowing while disruptions follow one another."""

import asyncio
import itertools
import random
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path

from tests.fakes.provider import FakeProvider
from tests.fakes.sources.search import EXA_KEY, FakeExa, page
from tests.faults import workload
from tests.faults.audit import WITNESS, audit
from tests.faults.site import open_site
from tests.support.api import eventually
from tests.support.law import load_copy
from tests.support.libraries import filled

PROVIDER_FAULTS = {"429": 0.03, "500": 0.03, "garbage": 0.02, "hang": 0.01}
CALL_SECONDS = 0.5
CALL_TIMEOUT_SECONDS = 6


class Harness:
    def __init__(self, site, provider, callers, seed):
        self._site, self._provider, self._callers = site, provider, callers
        self._seed, self._numbers = seed, itertools.count(1)

    @asynccontextmanager
    async def with_two_roles(self):
        """Yields the cluster and the provider, for a scenario of `crowding`."""
        self._provider.reset()
        cluster = self._site.cluster
        while len(cluster.running("roles")) < 2:
            await cluster.start("roles")
        try:
            yield cluster, self._provider
        finally:
            self._provider.reset()
            await cluster.restore()

    async def endure(self, disruptions, *, runs, in_flight, provider_faults=None, tell=lambda _: None):
        """Sends at least `runs` runs, and more until the last disruption is over."""
        self._provider.reset()
        self._provider.set_faults(provider_faults or {}, self._seed)
        workload.script(self._provider)
        cases, kinds = [], itertools.cycle(workload.KINDS)
        async with asyncio.TaskGroup() as group:
            breaking = group.create_task(self._disrupt(disruptions, tell))

            async def call():
                while len(cases) < runs or not breaking.done():
                    cases.append(case := workload.Case(next(self._numbers), next(kinds)))
                    await self._callers.play(case)

            for _ in range(in_flight):
                group.create_task(call())
        await self._ask_again(cases)
        return await audit(self._site, cases, self._provider.generations)

    async def _disrupt(self, disruptions, tell):
        """The seed gives their order and the pauses between them. What each interrupts is down to timing."""
        chance = random.Random(self._seed)
        for name in chance.sample(sorted(disruptions), len(disruptions)):
            await asyncio.sleep(chance.uniform(0.5, 1.5))
            tell(name)
            await disruptions[name](self._site)

    async def _ask_again(self, cases):
        async def all_published():
            return not await self._site.ask("SELECT FROM answers_outbox")

        await eventually(all_published, seconds=120)
        published = await asyncio.to_thread(self._callers.published_answers)
        for case in cases:
            case.answers |= {(await self._callers.read(case.job_ids[-1]))["answer"], *published[case.number]}


@asynccontextmanager
async def open_harness(seed, lease_seconds):
    with FakeProvider(delay_seconds=CALL_SECONDS) as provider, FakeExa() as search:
        search.pages = [page(f"https://{host}/prices") for host in ("insee.fr", "oecd.org", "who.int")]
        search.by_query["deposit amount"] = [page("https://imf.org/deposits", "A deposit is 2 months.")]
        settings = {"lease_seconds": lease_seconds, "call_timeout_seconds": CALL_TIMEOUT_SECONDS}
        async with open_site(provider, EXA_API_KEY=EXA_KEY, exa_url=search.url, **settings) as site:
            await site.cluster.database.execute(WITNESS)
            with tempfile.TemporaryDirectory() as folder:
                await load_copy(site.cluster, Path(folder))
            user = await site.cluster.user(events=True)
            callers = workload.Callers(site, user, await filled(user))
            yield Harness(site, provider, callers, seed)
