"""What a script can answer, besides a text, a dict and a function of the request."""

import asyncio
import json
import threading
from concurrent.futures import Future
from dataclasses import dataclass, field


@dataclass(frozen=True)
class HttpError:
    status: int
    message: str = "Scripted failure"
    retry_after: float | None = None
    metadata: dict | None = None


@dataclass(frozen=True)
class ErrorInBody:
    """A failure after the 200 has gone out, and after `partial` has been written."""

    status: int = 502
    message: str = "Scripted failure"
    partial: str = ""


@dataclass(frozen=True)
class Cut:
    """A reply that stops at the length limit."""

    text: str = ""


class Empty:
    """A billed reply without content."""


class Garbage:
    """A 200 whose body is not a reply."""


class Calls:
    """Tool calls, each a name and its arguments: a dict, or a string to be sent as it is."""

    def __init__(self, *calls):
        self.calls = [(name, given if isinstance(given, str) else json.dumps(given)) for name, given in calls]


@dataclass(frozen=True)
class Priced:
    """`reply` at another cost than the usual one. None leaves the cost out."""

    reply: object
    cost: object


@dataclass(frozen=True)
class Raw:
    """Exact bytes, written piece by piece. `hang_up` drops the connection instead of ending the body."""

    pieces: list[bytes]
    content_type: str = "text/event-stream"
    status: int = 200
    headers: dict = field(default_factory=dict)
    hang_up: bool = False


class Held:
    """`reply` (by default the unscripted one), kept back until `release()`. A stream sends its first half.

    `arrived` is set once a request waits. In an async test, `await held.wait()` leaves the loop free.
    """

    def __init__(self, reply=None):
        self.reply = reply
        self.arrived = threading.Event()
        self._released = Future()
        # A running future cannot be cancelled, so a caller that gives up does not free the others.
        self._released.set_running_or_notify_cancel()

    def release(self):
        if not self._released.done():
            self._released.set_result(None)

    async def wait(self, timeout_seconds=60):
        assert await asyncio.to_thread(self.arrived.wait, timeout_seconds), "the held request never arrived"

    async def hold(self):
        self.arrived.set()
        await asyncio.wrap_future(self._released)
