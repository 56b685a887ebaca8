"""The fake provider in a process of its own, so that its work is counted apart."""

import multiprocessing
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
        """Sets how long a call takes, and returns the last request for a draft, a review and a revision."""
        self._pipe.send(call_seconds)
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


def _serve(pipe: Connection) -> None:
    last: dict[str, dict[str, Any]] = {}

    def remembering(reply: object) -> Callable[[Request], object]:
        return lambda request: last.update({request.role: request.body}) or reply

    with FakeProvider(record=False) as provider:
        for role, reply in REPLIES.items():
            provider.script(role, remembering(reply))
        pipe.send(provider.url)
        while True:
            provider.delay_seconds = pipe.recv()
            pipe.send(list(last.values()))
