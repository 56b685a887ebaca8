"""The fake provider in a process of its own, so that its work is counted apart."""

import multiprocessing
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection
from typing import Any

from tests.fakes.provider import FakeProvider, Request
from tests.fakes.provider.server import KEY

ANSWER = "Sunlight meets the molecules of the air, which scatter its short waves most. " * 15
REPLIES = {
    "text": ANSWER,
    "reviewer": {"problems": [{"severity": "major", "description": "Sunsets are left out."}]},
    "revision": {"answer": ANSWER, "journal": [{"problem": "P1", "outcome": "fixed"}]},
}


class Provider:
    key = KEY

    def __init__(self, pid: int, pipe: Connection) -> None:
        self.pid, self._pipe = pid, pipe
        self.url: str = pipe.recv()

    def pace(self, call_seconds: float) -> list[dict[str, Any]]:
        """Sets how long a call takes, and returns the last request of each role."""
        self._pipe.send(call_seconds)
        return self._pipe.recv()


Script = Callable[[FakeProvider], None]


def script_verified(provider: FakeProvider) -> None:
    for role, reply in REPLIES.items():
        provider.script(role, reply)


@contextmanager
def provider_process(script: Script = script_verified) -> Iterator[Provider]:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs, script), daemon=True)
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


def _serve(pipe: Connection, script: Script) -> None:
    with FakeProvider() as provider:
        provider.requests, provider.generations = _Latest(), deque(maxlen=0)
        script(provider)
        pipe.send(provider.url)
        while True:
            provider.delay_seconds = pipe.recv()
            pipe.send(list(provider.requests.values()))
