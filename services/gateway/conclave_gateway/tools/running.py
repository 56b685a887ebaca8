"""Starts a run for an assistant, and waits for it no longer than the assistant's client will."""

import asyncio
from collections.abc import Sequence
from typing import Annotated, Any
from uuid import UUID, uuid4

from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, TextContent
from pydantic import Field, ValidationError

from conclave_gateway.accounts.store import Account
from conclave_gateway.context import Gateway
from conclave_gateway.exports.markdown import answer_markdown
from conclave_gateway.exports.summary import summary
from conclave_gateway.problems import Refusal, invalid
from conclave_gateway.runs.admission import admit
from conclave_gateway.runs.schemas import Run
from conclave_gateway.runs.store import load_run
from conclave_gateway.runs.stream import follow
from conclave_gateway.tools.attachments import Attachment, stored
from conclave_shared.runs.request import RunRequest

MAX_WAIT_SECONDS = 22
"""The reply is then out within 25 s. The least patient clients give up at 30."""

ToolContext = Context[Any, Any]
Seconds = Annotated[
    float,
    Field(ge=0, description=f"Return after this long at most; more than {MAX_WAIT_SECONDS} counts as that."),
]


async def start(
    context: ToolContext,
    wait_seconds: float | None,
    documents: Sequence[Attachment] = (),
    document_ids: Sequence[UUID] = (),
    **fields: object,
) -> CallToolResult:
    """Without `wait_seconds`, it returns once the run has ended."""
    gateway, account = caller(context)
    deadline = _deadline(wait_seconds)

    def request(attached: Sequence[UUID]) -> RunRequest:
        return RunRequest.model_validate(fields | {"document_ids": (*document_ids, *attached)})

    try:
        request([uuid4() for _ in documents])  # Nothing is stored for a request that is invalid.
        async with stored(gateway.runtime, account.id, documents) as attached:
            run_id = await admit(gateway.runtime, account, request(attached))
        return await _awaited(context, run_id, deadline)
    except ValidationError as error:
        raise ToolError(invalid(error.errors(), "en").detail) from None
    except Refusal as refusal:
        raise ToolError(refusal.cause.message) from None


async def fetch(context: ToolContext, run_id: UUID, wait_seconds: float) -> CallToolResult:
    try:
        return await _awaited(context, run_id, _deadline(wait_seconds))
    except Refusal:
        raise ToolError(f"You have no run {run_id}.") from None


def caller(context: ToolContext) -> tuple[Gateway, Account]:
    request = context.request_context.request
    assert request is not None, "Tools are only served over HTTP."
    return request.state.gateway, request.state.account


def _deadline(wait_seconds: float | None) -> float | None:
    now = asyncio.get_running_loop().time()
    return None if wait_seconds is None else now + min(wait_seconds, MAX_WAIT_SECONDS)


async def _awaited(context: ToolContext, run_id: UUID, deadline: float | None) -> CallToolResult:
    gateway, account = caller(context)
    if deadline is None:
        reports = 0
        async for run in follow(gateway, account.id, run_id):
            reports += 1
            await context.report_progress(reports, message=f"Run {run_id}: {_progress(run)}")
    elif (await load_run(gateway.database, account.id, run_id)).status == "running":
        await gateway.watchers.until_ended(run_id, deadline - asyncio.get_running_loop().time())
    return _result(await load_run(gateway.database, account.id, run_id))


def _progress(run: Run) -> str:
    return ", ".join(name for name, state in run.steps if state == "active") or run.status


def _result(run: Run) -> CallToolResult:
    return CallToolResult(
        content=[TextContent(type="text", text=_text(run))],
        structured_content=summary(run),
        is_error=run.status in ("failed", "interrupted"),
    )


def _text(run: Run) -> str:
    if run.answer is not None:
        return answer_markdown(run)
    if run.status == "running":
        return (
            f"Run {run.id} is running ({_progress(run)}). Call `fetch_run` with this `run_id` and "
            "`wait_seconds` 20 until it ends. Do not ask again: that would pay for a second run."
        )
    return f"Run {run.id} is {run.status}." + (f" {run.failure.message}" if run.failure else "")
