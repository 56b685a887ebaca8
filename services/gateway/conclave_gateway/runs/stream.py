"""Follows a run: its whole state whenever that changes, and the draft's tokens in between.

The stream carries state rather than history, so a reader that is slow, or comes back after any
absence, catches up in one event.
"""

import re
import time
import zlib
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass
from uuid import UUID

from psycopg import OperationalError
from sse_starlette import ServerSentEvent

from conclave_gateway.context import Gateway
from conclave_gateway.problems import Refusal
from conclave_gateway.runs.schemas import Run, Tokens
from conclave_gateway.runs.store import load_run


@dataclass
class Position:
    """What the reader already has. Its text form is the event id."""

    state: str = ""
    call: str = ""
    offset: int = 0

    @classmethod
    def parse(cls, event_id: str | None) -> "Position":
        found = re.fullmatch(r"([0-9a-f]{8})\.([0-9a-f]{0,32})\.([0-9]{1,8})", event_id or "")
        return cls(found[1], found[2], int(found[3])) if found else cls()

    def __str__(self) -> str:
        return f"{self.state}.{self.call}.{self.offset}"


async def follow(gateway: Gateway, account_id: UUID, run_id: UUID) -> AsyncIterator[Run]:
    """The run each time it may have changed, up to its end. Stops early if the gateway shuts down."""
    async for run, fresh in _watch(gateway, account_id, run_id, on_screen=False):
        if fresh:
            yield run


async def events(
    gateway: Gateway, account_id: UUID, run_id: UUID, at: Position
) -> AsyncIterator[ServerSentEvent]:
    """`run` and `tokens` events, then `end` with the run. Without `end`, the reader should reconnect."""
    with suppress(Refusal, OperationalError):
        async for run, fresh in _watch(gateway, account_id, run_id, on_screen=True):
            if fresh and (event := _state_event(run, at)):
                yield event
            if event := await _tokens_event(gateway, run, at):
                yield event


async def _watch(
    gateway: Gateway, account_id: UUID, run_id: UUID, *, on_screen: bool
) -> AsyncIterator[tuple[Run, bool]]:
    with gateway.watchers.watch(run_id) as watch:
        while not gateway.watchers.closing:
            run = await load_run(gateway.database, account_id, run_id, on_screen=on_screen)
            read_at = time.monotonic()
            yield run, True
            if run.status != "running":
                return
            patience = gateway.watchers.poll_seconds
            while not await watch.wait(patience) and time.monotonic() - read_at < patience:
                yield run, False


def _state_event(run: Run, at: Position) -> ServerSentEvent | None:
    data = run.model_dump_json()
    state, ended = f"{zlib.crc32(data.encode()):08x}", run.status != "running"
    if state == at.state and not ended:
        return None
    at.state = state
    return ServerSentEvent(data, event="end" if ended else "run", id=str(at), sep="\n")


async def _tokens_event(gateway: Gateway, run: Run, at: Position) -> ServerSentEvent | None:
    if run.draft_call_id is None or run.status != "running":
        return None
    if at.call != run.draft_call_id.hex:
        at.call, at.offset = run.draft_call_id.hex, 0
    written = await gateway.watchers.read_draft(run.draft_call_id, at.offset)
    if not written:
        return None
    at.offset += len(written)
    # Redis pads with NUL whatever it lost. The finished draft comes whole in a `run` event.
    tokens = Tokens(call_id=run.draft_call_id, text=written.decode(errors="ignore").replace("\0", ""))
    return ServerSentEvent(tokens.model_dump_json(), event="tokens", id=str(at), sep="\n")
