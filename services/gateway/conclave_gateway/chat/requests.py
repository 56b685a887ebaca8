"""Reads a chat request as a run. Sampling parameters and tools are ignored."""

from collections.abc import Iterable
from typing import Annotated, Literal

from fastapi.exceptions import RequestValidationError
from pydantic import Field, ValidationError, field_validator

from conclave_gateway.chat.notices import NO_QUESTION, UNKNOWN_CHAT_MODEL
from conclave_gateway.problems import Refusal
from conclave_shared.runs.modes import MODES, offered_by
from conclave_shared.runs.request import MAX_INSTRUCTIONS_CHARACTERS, RunRequest
from conclave_shared.runs.thread import Exchange
from conclave_shared.values import FieldFault, Frozen, storable

MAX_MESSAGES = 2_000
MAX_PARTS = 1_000

_SPEAKERS = ("user", "assistant")
_INSTRUCTORS = ("system", "developer")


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

    @property
    def unread(self) -> int:
        """How many of its parts no run can take."""
        known = self.role in (*_SPEAKERS, *_INSTRUCTORS)
        return sum(part.type != "text" or not known for part in self.parts)


class ChatStreamOptions(Frozen):
    include_usage: bool | None = None


class ChatCompletionRequest(Frozen):
    model: str
    messages: Annotated[tuple[ChatMessage, ...], Field(max_length=MAX_MESSAGES)]
    stream: bool | None = None
    stream_options: ChatStreamOptions | None = None
    n: Literal[1] | None = None

    @field_validator("messages")
    @classmethod
    def _instructions_fit(cls, messages: tuple[ChatMessage, ...]) -> tuple[ChatMessage, ...]:
        if len(_instructions(messages)) > MAX_INSTRUCTIONS_CHARACTERS:
            raise FieldFault(
                f"system messages may hold {MAX_INSTRUCTIONS_CHARACTERS} characters in all",
                fr=f"les messages système sont limités à {MAX_INSTRUCTIONS_CHARACTERS} caractères en tout",
            )
        return messages

    @property
    def instructions(self) -> str:
        return _instructions(self.messages)

    @property
    def turns(self) -> list[ChatMessage]:
        return [message for message in self.messages if message.role in _SPEAKERS]

    @property
    def last_words(self) -> str:
        """Raises Refusal."""
        turns = self.turns
        if not turns or turns[-1].role != "user" or turns[-1].unread:
            raise Refusal(400, NO_QUESTION(), field="messages")
        return turns[-1].text

    @property
    def earlier(self) -> list[Exchange]:
        """A greeting has no question, and a message that got no reply has no answer."""
        exchanges: list[tuple[list[str], list[str]]] = []
        for turn in self.turns[:-1]:
            if text := storable(turn.text).strip():
                if not exchanges or (turn.role == "user" and exchanges[-1][1]):
                    exchanges.append(([], []))
                exchanges[-1][turn.role == "assistant"].append(text)
        return [Exchange(question="\n\n".join(asked), answer="\n\n".join(said)) for asked, said in exchanges]


def _instructions(messages: Iterable[ChatMessage]) -> str:
    texts = (storable(message.text).strip() for message in messages if message.role in _INSTRUCTORS)
    return "\n\n".join(filter(None, texts))


def chat_models() -> tuple[str, ...]:
    return tuple(f"conclave/{mode}" for mode in offered_by("chat"))


def mode_of(chat: ChatCompletionRequest) -> str:
    if chat.model not in chat_models():
        raise Refusal(404, UNKNOWN_CHAT_MODEL(known=", ".join(chat_models())), field="model")
    return chat.model.partition("/")[2]


def as_run(chat: ChatCompletionRequest, mode: str) -> RunRequest:
    field = "draft" if MODES[mode].takes_draft else "question"
    try:
        return RunRequest.model_validate({field: chat.last_words, "mode": mode})
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from None
