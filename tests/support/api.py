"""Talks to a running instance as a user would."""

import asyncio
import inspect
import json
from contextlib import asynccontextmanager

import httpx

QUESTION = "Why is the sky blue?"


class Api(httpx.AsyncClient):
    """An HTTP client under `/api/v1`, with one account's key. `url` is the instance's root."""

    def __init__(self, url, key=None, transport=None):
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        super().__init__(
            base_url=f"{url}/api/v1",
            headers=headers,
            timeout=120,
            trust_env=False,
            verify=False,
            transport=transport,
        )
        self.url, self.key = url, key

    async def json(self, path, **params):
        return ok(await self.get(path, params=params))

    async def start(self, question=QUESTION, **fields):
        """Submits a run, `verified` unless told otherwise, and returns its id."""
        return ok(await self.post("/runs", json={"question": question, "mode": "verified", **fields}))["id"]

    async def finished(self, run_id, seconds=90):
        run = await self.json(f"/runs/{run_id}", wait=seconds)
        assert run["status"] != "running", run
        return run

    async def ask(self, question=QUESTION, **fields):
        return await self.finished(await self.start(question, **fields))

    async def calls(self, run_id):
        return await self.json(f"/runs/{run_id}/calls")

    @asynccontextmanager
    async def events(self, run_id, last_event_id=None):
        """Yields an iterator of (name, data, id)."""
        headers = {"Last-Event-ID": last_event_id} if last_event_id else {}
        async with self.stream("GET", f"/runs/{run_id}/events", headers=headers) as response:
            assert response.status_code == 200
            yield _parse_events(response)


async def _parse_events(response):
    fields = {}
    async for line in response.aiter_lines():
        if line:
            name, _, value = line.partition(": ")
            fields[name] = value
            continue
        if "event" in fields:
            yield fields["event"], json.loads(fields["data"]), fields["id"]
        fields = {}


def ok(response):
    assert response.is_success, f"{response.status_code} {response.text}"
    return response.json() if response.content else None


def codes(run, kind=None):
    return [note["code"] for note in run["diagnostics"] if kind in (None, note["kind"])]


async def eventually(condition, seconds=60):
    """Waits for a plain or async function to return something true, and returns it."""
    async with asyncio.timeout(seconds):
        while True:
            result = condition()
            if result := (await result if inspect.isawaitable(result) else result):
                return result
            await asyncio.sleep(0.05)
