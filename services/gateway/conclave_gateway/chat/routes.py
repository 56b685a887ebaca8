from typing import Annotated, Literal

from fastapi import APIRouter, Header, Response
from fastapi.responses import JSONResponse, StreamingResponse

from conclave_gateway.accounts.access import Member
from conclave_gateway.chat.chores import answer_chore, chore_in
from conclave_gateway.chat.replies import Completion
from conclave_gateway.chat.requests import ChatCompletionRequest, as_run, chat_models, mode_of
from conclave_gateway.context import Context
from conclave_gateway.runs.admission import admit
from conclave_shared.values import Frozen

# OpenAI's clients retry a 5xx by themselves, which here would pay for a second run.
_HEADERS = {"X-Accel-Buffering": "no", "Cache-Control": "no-store", "X-Should-Retry": "false"}

router = APIRouter(prefix="/v1", tags=["openai"])


class ChatModel(Frozen):
    id: str
    object: Literal["model"] = "model"
    created: int = 0
    owned_by: str = "conclave"


class ChatModels(Frozen):
    object: Literal["list"] = "list"
    data: tuple[ChatModel, ...]


@router.get("/models")
async def list_chat_models(_: Member) -> ChatModels:
    return ChatModels(data=tuple(ChatModel(id=model) for model in chat_models()))


@router.post("/chat/completions")
async def complete_chat(
    gateway: Context,
    account: Member,
    chat: ChatCompletionRequest,
    idempotency_key: Annotated[str | None, Header(min_length=1, max_length=255)] = None,
    traceparent: Annotated[str | None, Header()] = None,
) -> Response:
    """The checked answer with its bibliography and index, in OpenAI's format."""
    mode = mode_of(chat)
    if chore := chore_in(chat):
        return await answer_chore(gateway, account.id, chat, chore)
    run_id = await admit(
        gateway.runtime,
        account,
        as_run(chat, mode),
        idempotency_key,
        earlier=chat.earlier,
        instructions=chat.instructions,
        traceparent=traceparent,
    )
    completion = Completion(gateway, account.id, run_id, chat)
    if chat.stream:
        return StreamingResponse(completion.chunks(), headers=_HEADERS, media_type="text/event-stream")
    if run := await completion.settled():
        return JSONResponse(await completion.whole(run), 502 if run.answer is None else 200, _HEADERS)
    return StreamingResponse(completion.padded(), headers=_HEADERS, media_type="application/json")
