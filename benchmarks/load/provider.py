"""The fake provider and search engine in a process of their own, so that their work is counted apart."""

import multiprocessing
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection
from typing import Any

from tests.fakes.provider import FakeProvider, Request
from tests.fakes.provider.server import KEY
from tests.fakes.sources.search import EXA_KEY, FakeExa

ANSWER = "Sunlight meets the molecules of the air, which scatter its short waves most. " * 15
REPLIES = {
    "text": ANSWER,
    "reviewer": {"problems": [{"severity": "major", "description": "Sunsets are left out."}]},
    "revision": {"answer": ANSWER, "journal": [{"problem": "P1", "outcome": "fixed"}]},
}


Script = Callable[[FakeProvider, FakeExa], None]


def script_verified(provider: FakeProvider, _: FakeExa) -> None:
    for role, reply in REPLIES.items():
        provider.script(role, reply)


class Provider:
    key = KEY

    def __init__(self, pid: int, pipe: Connection) -> None:
        self.pid, self._pipe = pid, pipe
        self.url, search_url = pipe.recv()
        self.search_settings = {"EXA_API_KEY": EXA_KEY, "exa_url": search_url}
        self.pace(0)

    def pace(self, call_seconds: float, script: Script = script_verified) -> list[dict[str, Any]]:
        """Sets how long a call takes and what it says. Returns the last requests of a `verified` run."""
        self._pipe.send((call_seconds, script))
        return self._pipe.recv()


@contextmanager
def provider_process() -> Iterator[Provider]:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs,), daemon=True)
    process.start()
    try:
        yield Provider(process.pid, ours)
    finally:
        process.kill()
        process.join()


class _Latest(dict[str, dict[str, Any]]):
    """Takes the place of the provider's list of requests, which would grow without end."""

    def append(self, request: Request) -> None:
        self[request.role] = request.body


def _serve(pipe: Connection) -> None:
    verified = _Latest()
    with FakeProvider() as provider, FakeExa() as search:
        provider.generations = search.requests = deque(maxlen=0)
        pipe.send((provider.url, search.url))
        while True:
            provider.delay_seconds, script = pipe.recv()
            provider.requests = verified if script is script_verified else deque(maxlen=0)
            script(provider, search)
            pipe.send(list(verified.values()))
