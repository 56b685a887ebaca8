"""A run as a chat completion. Only the checked answer is sent, never the draft."""

import json
from collections.abc import AsyncIterator
from dataclasses import dataclass
from uuid import UUID

from conclave_gateway.chat.frames import DONE, Frames, Json, event
from conclave_gateway.chat.notices import NO_ANSWER
from conclave_gateway.chat.omissions import omissions
from conclave_gateway.chat.requests import ChatCompletionRequest
from conclave_gateway.context import Gateway
from conclave_gateway.exports.markdown import answer_markdown
from conclave_gateway.exports.summary import summary
from conclave_gateway.runs.schemas import Run
from conclave_gateway.runs.store import load_run
from conclave_shared.runs.rules import RULE_SETS

KEEP_ALIVE_SECONDS = 10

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
    chat: ChatCompletionRequest

    async def settled(self) -> Run | None:
        """None if the run still goes on after one keep-alive period."""
        await self.gateway.watchers.until_ended(self.run_id, KEEP_ALIVE_SECONDS)
        run = await self._run()
        if run.status == "running" and not self.gateway.watchers.closing:
            return None
        diagnostics = (*run.diagnostics, *omissions(self.chat, RULE_SETS[run.rules]))
        return run.model_copy(update={"diagnostics": diagnostics})

    async def whole(self, run: Run) -> Json:
        """A failure is worded in the message too, for clients that ignore `error` after a 200."""
        failure = _failure(run)
        content = failure["error"]["message"] if failure else _content(run)
        return (
            self._frames(run).whole(content, "error" if failure else "stop")
            | failure
            | await self._usage(run)
        )

    async def padded(self) -> AsyncIterator[str]:
        """White space before the JSON keeps proxies from closing the connection."""
        yield " "
        while (run := await self.settled()) is None:
            yield " "
        yield json.dumps(await self.whole(run))

    async def chunks(self) -> AsyncIterator[str]:
        frames = self._frames(await self._run())
        yield frames.chunk({"role": "assistant", "content": ""})
        while (run := await self.settled()) is None:
            yield ": working\n\n"
        if failure := _failure(run):
            yield event(failure)
        else:
            yield frames.chunk({"content": _content(run)})
            yield frames.chunk({}, "stop")
        if self.chat.stream_options and self.chat.stream_options.include_usage:
            yield frames.last_chunk(await self._usage(run))
        yield DONE

    def _frames(self, run: Run) -> Frames:
        return Frames(run.id, self.chat.model, run.created_at)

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
