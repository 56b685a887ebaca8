import time
from functools import partial
from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Header, Response
from sse_starlette import EventSourceResponse

from conclave_gateway.accounts.access import Member
from conclave_gateway.context import Context, Wait
from conclave_gateway.downloads import disposition
from conclave_gateway.runs import store, stream
from conclave_gateway.runs.admission import admit
from conclave_gateway.runs.resuming import Resumption, resume
from conclave_gateway.runs.schemas import Call, Run, Tokens
from conclave_gateway.shares.reading import load_readable_run
from conclave_shared.jobs.live import ENDED
from conclave_shared.jobs.transitions import transition
from conclave_shared.runs.conclusion import Receipt
from conclave_shared.runs.request import RunRequest

HEARTBEAT_SECONDS = 10
SEND_TIMEOUT_SECONDS = 30

router = APIRouter(prefix="/api/v1/runs", tags=["runs"])


@router.post("", status_code=202)
async def create_run(
    gateway: Context,
    account: Member,
    request: RunRequest,
    response: Response,
    idempotency_key: Annotated[str | None, Header(min_length=1, max_length=255)] = None,
    traceparent: Annotated[str | None, Header()] = None,
) -> Run:
    run_id = await admit(gateway.runtime, account, request, idempotency_key, traceparent=traceparent)
    response.headers["Location"] = f"{router.prefix}/{run_id}"
    return await store.load_run(gateway.database, account.id, run_id)


@router.get("/{run_id}")
async def read_run(gateway: Context, account: Member, run_id: UUID, wait: Wait = 0) -> Run:
    read = partial(load_readable_run, gateway.database, account.id, run_id, on_screen=True)
    if not wait:
        return await read()
    deadline, watchers = time.monotonic() + wait, gateway.watchers
    with watchers.watch(run_id, ENDED) as watch:
        waits = await store.is_running_for(gateway.database, account.id, run_id)
        while waits and not watchers.closing and (left := deadline - time.monotonic()) > 0:
            await watch.wait(left)
            if (run := await read()).status != "running":
                return run
    return await read()


@router.get("/{run_id}/events", response_class=EventSourceResponse, responses={200: {"model": Run | Tokens}})
async def follow_run(
    gateway: Context, account: Member, run_id: UUID, last_event_id: Annotated[str | None, Header()] = None
) -> EventSourceResponse:
    """Server-sent events: `run` (a Run) at each change, `tokens` (Tokens), and last `end` (a Run)."""
    await store.check_owner(gateway.database, account.id, run_id)
    events = stream.events(gateway, account.id, run_id, stream.Position.parse(last_event_id))
    return EventSourceResponse(events, ping=HEARTBEAT_SECONDS, send_timeout=SEND_TIMEOUT_SECONDS, sep="\n")


@router.get("/{run_id}/calls")
async def list_calls(gateway: Context, account: Member, run_id: UUID) -> list[Call]:
    return await store.load_calls(gateway.database, account.id, run_id)


@router.get("/{run_id}/receipt")
async def read_receipt(gateway: Context, account: Member, run_id: UUID, response: Response) -> Receipt:
    """All that `conclave verify` needs to compute the checks again offline, signed by the instance."""
    response.headers.update(disposition(f"conclave-receipt-{run_id}.json"))
    return await store.load_receipt(gateway.database, account.id, run_id)


@router.post("/{run_id}/stop")
async def stop_run(gateway: Context, account: Member, run_id: UUID) -> Run:
    """Calls in flight finish and are recorded; no other starts. A run that has ended is left as it is."""
    await store.check_owner(gateway.database, account.id, run_id)
    async with transition(gateway.runtime) as change:
        await change.stop(run_id)
    return await store.load_run(gateway.database, account.id, run_id)


@router.post("/{run_id}/resume", status_code=202)
async def resume_run(gateway: Context, account: Member, run_id: UUID, given: Resumption | None = None) -> Run:
    """Goes on from the step that failed or was stopped. No finished call is made or paid for again.

    A partial run is completed: its failed steps are made, then those that depended on them.
    """
    await store.check_owner(gateway.database, account.id, run_id)
    await resume(gateway.runtime, account.id, run_id, given or Resumption())
    return await store.load_run(gateway.database, account.id, run_id)
