"""Reads a chat request as a run. Sampling parameters, tools and system messages are ignored."""

from typing import Annotated, Literal

from fastapi.exceptions import RequestValidationError
from pydantic import Field, ValidationError

from conclave_gateway.chat.notices import NO_QUESTION, UNKNOWN_CHAT_MODEL
from conclave_gateway.problems import Refusal
from conclave_shared.runs.modes import MODES, offered_by
from conclave_shared.runs.request import RunRequest
from conclave_shared.runs.thread import Exchange
from conclave_shared.values import Frozen

MAX_MESSAGES = 2_000
MAX_PARTS = 1_000


class ChatPart(Frozen):
    type: str
    text: str = ""


class ChatMessage(Frozen):
    role: str
    content: str | Annotated[tuple[ChatPart, ...], Field(max_length=MAX_PARTS)] | None = None

    @property
    def parts(self) -> tuple[ChatPart, ...]:
        return (
            (ChatPart(type="text", text=self.content),)
            if isinstance(self.content, str)
            else self.content or ()
        )

    @property
    def text(self) -> str:
        return "\n".join(part.text for part in self.parts)


class ChatStreamOptions(Frozen):
    include_usage: bool | None = None


class ChatCompletionRequest(Frozen):
    model: str
    messages: Annotated[tuple[ChatMessage, ...], Field(max_length=MAX_MESSAGES)]
    stream: bool | None = None
    stream_options: ChatStreamOptions | None = None
    n: Literal[1] | None = None


def chat_models() -> tuple[str, ...]:
    return tuple(f"conclave/{mode}" for mode in offered_by("chat"))


def as_run(chat: ChatCompletionRequest) -> tuple[RunRequest, list[Exchange]]:
    if chat.model not in chat_models():
        raise Refusal(404, UNKNOWN_CHAT_MODEL(known=", ".join(chat_models())), field="model")
    turns = [message for message in chat.messages if message.role in ("user", "assistant")]
    if not turns or turns[-1].role != "user" or any(part.type != "text" for part in turns[-1].parts):
        raise Refusal(400, NO_QUESTION(), field="messages")
    try:
        mode = chat.model.partition("/")[2]
        field = "draft" if MODES[mode].takes_draft else "question"
        request = RunRequest.model_validate({field: turns[-1].text, "mode": mode})
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from None
    follows_an_exchange = [turn.role for turn in turns[-3:-1]] == ["user", "assistant"]
    return request, [Exchange(question=turns[-3].text, answer=turns[-2].text)] if follows_an_exchange else []
