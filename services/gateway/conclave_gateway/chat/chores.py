"""Open WebUI asks the conversation's model for titles, tags and suggestions. None deserves a run."""

import re
from datetime import UTC, datetime
from uuid import UUID, uuid4

from fastapi import Response
from fastapi.responses import JSONResponse

from conclave_gateway.chat.frames import DONE, Frames
from conclave_gateway.chat.requests import ChatCompletionRequest
from conclave_gateway.context import Gateway
from conclave_gateway.limits.budgets import check_budgets
from conclave_gateway.memory.fitting import shared_out
from conclave_gateway.short_requests import ask_service
from conclave_shared.runs.chores import CHORE, Chore, ChoreReply
from conclave_shared.values import storable

CHORE_SECONDS = 120
MAX_CHORE_CHARACTERS = 9_000
"""The task comes first and the latest messages last, so it is the middle that goes."""

# Its prompt for answering from attached files has the same heading, and is a real question.
_CHORE = re.compile(
    r"\s*### Task:\s+(?:Generate a concise\b.{0,40}\btitle\b"
    r"|Generate \S+ broad tags\b"
    r"|Suggest \S+ relevant follow-up\b"
    r"|Analyze the chat history to determine the necessity of generating search queries"
    r"|Generate a detailed prompt for a\w image generation task"
    r"|You are an autocompletion system)"
)


def chore_in(chat: ChatCompletionRequest) -> Chore | None:
    if not _CHORE.match(text := chat.last_words):
        return None
    return Chore(prompt=storable(shared_out([text], MAX_CHORE_CHARACTERS)[0]))


async def answer_chore(
    gateway: Gateway, account_id: UUID, chat: ChatCompletionRequest, chore: Chore
) -> Response:
    """Raises Refusal."""
    await check_budgets(gateway.database, account_id)
    reply = await ask_service(
        gateway,
        account_id,
        "roles",
        CHORE,
        chore,
        ChoreReply,
        timeout_seconds=CHORE_SECONDS,
        failure_status=502,
    )
    frames = Frames(uuid4(), chat.model, datetime.now(UTC))
    if not chat.stream:
        return JSONResponse(frames.whole(reply.text))
    events = (frames.chunk({"role": "assistant", "content": reply.text}), frames.chunk({}, "stop"), DONE)
    return Response("".join(events), media_type="text/event-stream")
