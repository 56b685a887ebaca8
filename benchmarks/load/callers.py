"""Two ways to get one answer, and the traffic that times either."""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable
from typing import Any

import aiohttp
import httpx

from benchmarks.load.provider import ANSWER, Provider

Ask = Callable[[int], Awaitable[None]]
"""Gets the answer to the question of that number."""


class User:
    """On aiohttp alone, which takes the least from the cores that it shares with the services."""

    def __init__(self, session: aiohttp.ClientSession, url: str, key: str) -> None:
        self._session, self._runs = session, f"{url}/api/v1/runs"
        self._headers = {"Authorization": f"Bearer {key}"}

    async def submit(self, body: dict[str, Any]) -> str:
        async with self._session.post(self._runs, json=body, headers=self._headers) as response:
            return (await response.json())["id"]

    async def finished(self, run_id: str) -> dict[str, Any]:
        async with self._session.get(f"{self._runs}/{run_id}?wait=3600", headers=self._headers) as response:
            return await response.json()

    async def start(self, number: int) -> str:
        return await self.submit({"question": f"Why is sky {number} blue?", "mode": "verified"})

    async def wait(self, run_id: str) -> None:
        _check(await self.finished(run_id))

    async def ask(self, number: int) -> None:
        await self.wait(await self.start(number))

    async def watch(self, number: int) -> None:
        """Reads the live stream to its end, and must have seen the draft being written."""
        async with await self.open_stream(await self.start(number)) as response:
            stream = await response.read()
        assert b"event: tokens" in stream
        _check(json.loads(stream.partition(b"event: end\ndata: ")[2].partition(b"\n")[0]))

    async def open_stream(self, run_id: str) -> aiohttp.ClientResponse:
        return await self._session.get(f"{self._runs}/{run_id}/events", headers=self._headers)


def bare_pipeline(http: httpx.AsyncClient, provider: Provider, bodies: list[dict[str, Any]]) -> Ask:
    """Sends the very requests that Conclave sent, and keeps nothing."""
    url, headers = f"{provider.url}/chat/completions", {"Authorization": f"Bearer {provider.key}"}

    async def ask(_: int) -> None:
        for body in bodies:
            async with http.stream("POST", url, json=body, headers=headers, timeout=None) as response:
                response.raise_for_status()
                async for line in response.aiter_lines():
                    if (data := line.removeprefix("data: ")).startswith("{"):
                        json.loads(data)

    return ask


async def arrivals(ask: Ask, count: int, per_second: float = float("inf")) -> list[float]:
    """The seconds that each run took, when they start at a steady rate."""

    async def one(number: int) -> float:
        await asyncio.sleep(number / per_second)
        return await timed(ask(number))

    return await asyncio.gather(*map(one, range(count)))


async def closed_loop(ask: Ask, count: int, in_flight: int) -> None:
    numbers = iter(range(count))

    async def caller() -> None:
        for number in numbers:
            await ask(number)

    await asyncio.gather(*(caller() for _ in range(in_flight)))


async def timed(work: Awaitable[object]) -> float:
    started = time.perf_counter()
    await work
    return time.perf_counter() - started


def _check(run: dict[str, Any]) -> None:
    assert (run["status"], run["answer"], run["call_count"]) == ("completed", ANSWER.strip(), 3), run
