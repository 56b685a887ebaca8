"""A run as a chat completion. Only the checked answer is sent, never the draft."""

import json
from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from conclave_gateway.chat.notices import NO_ANSWER
from conclave_gateway.context import Gateway
from conclave_gateway.exports.markdown import answer_markdown
from conclave_gateway.exports.summary import summary
from conclave_gateway.runs.schemas import Run
from conclave_gateway.runs.store import load_run

KEEP_ALIVE_SECONDS = 10

Json = dict[str, Any]

_USAGE = """
SELECT coalesce(sum(input_tokens), 0)::bigint AS prompt_tokens,
       coalesce(sum(output_tokens), 0)::bigint AS completion_tokens
FROM calls WHERE job_id = %(id)s
"""


@dataclass(frozen=True)
class Completion:
    gateway: Gateway
    account_id: UUID
    run_id: UUID
    model: str

    async def settled(self) -> Run | None:
        """None if the run still goes on after one keep-alive period."""
        await self.gateway.watchers.until_ended(self.run_id, KEEP_ALIVE_SECONDS)
        run = await self._run()
        return None if run.status == "running" and not self.gateway.watchers.closing else run

    async def whole(self, run: Run) -> Json:
        """A failure is worded in the message too, for clients that ignore `error` after a 200."""
        failure = _failure(run)
        content = failure["error"]["message"] if failure else _content(run)
        choice = {"index": 0, "message": {"role": "assistant", "content": content}}
        choices = [choice | {"finish_reason": "error" if failure else "stop"}]
        return self._frame(run, "chat.completion", choices) | failure | await self._usage(run)

    async def padded(self) -> AsyncIterator[str]:
        """White space before the JSON keeps proxies from closing the connection."""
        yield " "
        while (run := await self.settled()) is None:
            yield " "
        yield json.dumps(await self.whole(run))

    async def chunks(self, *, with_usage: bool) -> AsyncIterator[str]:
        yield self._chunk(await self._run(), {"role": "assistant", "content": ""})
        while (run := await self.settled()) is None:
            yield ": working\n\n"
        if failure := _failure(run):
            yield _event(failure)
        else:
            yield self._chunk(run, {"content": _content(run)})
            yield self._chunk(run, {}, "stop")
        if with_usage:
            yield _event(self._frame(run, "chat.completion.chunk", []) | await self._usage(run))
        yield "data: [DONE]\n\n"

    def _chunk(self, run: Run, delta: Json, finish_reason: str | None = None) -> str:
        choice = {"index": 0, "delta": delta, "finish_reason": finish_reason}
        return _event(self._frame(run, "chat.completion.chunk", [choice]))

    def _frame(self, run: Run, kind: str, choices: list[Json]) -> Json:
        created = int(run.created_at.timestamp())
        return {
            "id": f"chatcmpl-{run.id}",
            "object": kind,
            "created": created,
            "model": self.model,
            "choices": choices,
        }

    async def _run(self) -> Run:
        return await load_run(self.gateway.database, self.account_id, self.run_id)

    async def _usage(self, run: Run) -> Json:
        usage = await self.gateway.database.one(_USAGE, {"id": run.id})
        return {"usage": usage | {"total_tokens": sum(usage.values())}, "conclave": summary(run)}


def _content(run: Run) -> str:
    """Whoever asked for `conclave/quick` knows that it is not checked. `auto` may come to it unasked."""
    return answer_markdown(run, with_check=not run.request.mode == run.mode == "quick")


def _failure(run: Run) -> Json:
    if run.answer is not None:
        return {}
    cause = run.failure or NO_ANSWER(run=run.id)
    return {"error": {"message": cause.text(run.language), "type": "run_failed", "code": cause.code}}


def _event(data: Json) -> str:
    return f"data: {json.dumps(data)}\n\n"
