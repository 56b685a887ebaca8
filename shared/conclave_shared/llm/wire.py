"""Tolerant readers for a provider's JSON, in which any field may be absent, null or of another type."""

import json
import math
from decimal import Decimal, InvalidOperation
from typing import Any

from conclave_shared.llm.messages import JsonObject
from conclave_shared.values import storable

MAX_COUNT = 2**31 - 1
MAX_DEPTH = 32
MAX_NAME_CHARACTERS = 300
_MAX_USD = Decimal(10**6)
_USD_STEP = Decimal("1e-20")

_EXACT = json.JSONDecoder(parse_float=Decimal, strict=False)
_FAST = json.JSONDecoder(strict=False)


class Unreadable(ValueError):
    """What a server sent is not a reply. The message never quotes it."""


class TooLarge(Unreadable):
    """A reply passed one of the limits, and would do so again."""


def decode_object(data: bytes, *, exact: bool = True) -> JsonObject:
    """Fractions become Decimal, as money needs, unless `exact` is false."""
    text = data.decode(errors="replace").removeprefix("\ufeff")
    try:
        value = (_EXACT if exact else _FAST).decode(text)
    except (ValueError, ArithmeticError, RecursionError):
        raise Unreadable("invalid or incomplete JSON" if text.strip() else "blank body") from None
    if not isinstance(value, dict):
        raise Unreadable("not a JSON object")
    return value


def as_object(value: object) -> JsonObject:
    return value if isinstance(value, dict) else {}


def as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def as_text(value: object) -> str:
    return storable(value) if value and isinstance(value, str) else ""


def as_name(value: object) -> str | None:
    return as_text(value)[:MAX_NAME_CHARACTERS] or None


def as_count(value: object) -> int | None:
    return value if type(value) is int and 0 <= value <= MAX_COUNT else None


def smallest_count(*values: object) -> int | None:
    return min(filter(None, map(as_count, values)), default=None)


def as_money(value: object) -> Decimal | None:
    """None for anything but a plausible amount, the "-1" of a model without a fixed price included."""
    try:
        usd = Decimal(str(value))
        return abs(usd).quantize(_USD_STEP).normalize() if 0 <= usd < _MAX_USD else None
    except InvalidOperation:
        return None


def scrubbed(value: Any, depth: int = 0) -> Any:
    """The same JSON value, fit to be stored: no NUL, no lone surrogate, no Decimal, no infinity."""
    if depth > MAX_DEPTH:
        raise Unreadable("JSON nested too deeply")
    if isinstance(value, dict):
        return {storable(key): scrubbed(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list):
        return [scrubbed(item, depth + 1) for item in value]
    if isinstance(value, Decimal | float):
        return float(value) if math.isfinite(value) else None
    return storable(value) if isinstance(value, str) else value
