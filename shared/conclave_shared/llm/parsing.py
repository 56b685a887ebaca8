"""Reads a structured reply. Some hosts take the schema as a hint, so nothing is assumed."""

import json
import re
from collections.abc import Iterator
from typing import NoReturn, TypeVar

from pydantic import BaseModel, ValidationError

from conclave_shared.llm.thinking import without_thinking
from conclave_shared.llm.wire import scrubbed
from conclave_shared.values import shorten

MAX_OBJECTS = 50
MAX_REASON_CHARACTERS = 300

Shape = TypeVar("Shape", bound=BaseModel)

_OBJECT_START = re.compile(r'\{\s*+["}]')
_STRING_OR_BRACE = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[{}]', re.DOTALL)


class InvalidOutput(ValueError):
    """The reply does not hold the expected object. The message is a short reason."""


def parse_structured(text: str, shape: type[Shape]) -> Shape:
    """The one object of that shape in `text`, whatever fences, think blocks or prose surround it.

    Two different objects that both fit are refused: one of them may be quoted from a document.
    """
    found: list[Shape] = []
    failure = InvalidOutput("no JSON object")
    for candidate in _outermost_objects(without_thinking(text)):
        try:
            found.append(_validate(candidate, shape))
        except InvalidOutput as error:
            failure = error
    if not found:
        raise failure
    if any(other != found[0] for other in found[1:]):
        raise InvalidOutput("several different JSON objects")
    return found[0]


def _outermost_objects(text: str) -> Iterator[str]:
    """An object that never closes runs to the end, so that none of its parts passes for the whole."""
    position = 0
    for _ in range(MAX_OBJECTS + 1):
        start = _OBJECT_START.search(text, position)
        if start is None:
            return
        position = _end_of_object(text, start.start())
        yield text[start.start() : position]
    raise InvalidOutput(f"more than {MAX_OBJECTS} JSON objects")


def _end_of_object(text: str, start: int) -> int:
    depth = 0
    for token in _STRING_OR_BRACE.finditer(text, start):
        depth += (token[0] == "{") - (token[0] == "}")
        if depth == 0:
            return token.end()
    return len(text)


def _validate(candidate: str, shape: type[Shape]) -> Shape:
    try:
        value = scrubbed(json.loads(candidate, strict=False, parse_constant=_refuse_constant))
    except (ValueError, RecursionError):
        raise InvalidOutput("invalid or incomplete JSON") from None
    try:
        return shape.model_validate(value)
    except ValidationError as error:
        raise InvalidOutput(_reason(error)) from None


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(name)


def _reason(error: ValidationError) -> str:
    faults = (
        f"{'.'.join(map(str, fault['loc'])) or 'object'}: {fault['msg']}" for fault in error.errors()[:3]
    )
    return shorten("; ".join(faults), MAX_REASON_CHARACTERS)
