"""A provider that serves 50 calls at once, in a process of its own."""

import multiprocessing
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection
from types import SimpleNamespace

from tests.fakes.provider import FakeProvider
from tests.fakes.provider.server import KEY

AT_ONCE = 50
CALL_SECONDS = 0.3
LONG_QUESTION = "List everything."


@contextmanager
def limited_provider() -> Iterator[SimpleNamespace]:
    """Yields its `url` and `key`."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs,), daemon=True)
    process.start()
    try:
        yield SimpleNamespace(url=ours.recv(), key=KEY)
    finally:
        process.kill()
        process.join()


def _serve(pipe: Connection) -> None:
    bullets = "\n".join(f"- Point {number} of the **list**." for number in range(4_000))
    with FakeProvider(record=False, delay_seconds=CALL_SECONDS) as provider:
        provider.at_once = AT_ONCE
        provider.script("text", bullets, when=lambda request: LONG_QUESTION in request.user)
        provider.script("annotator", {"annotations": []})
        pipe.send(provider.url)
        pipe.recv()
