"""Names the cause of a provider's error, and says whether another attempt may help."""

import math
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

from conclave_shared.llm import notices
from conclave_shared.llm.messages import JsonObject
from conclave_shared.llm.servers import Server
from conclave_shared.llm.wire import Unreadable, as_count, as_list, as_object, as_text, decode_object
from conclave_shared.values import shorten
from conclave_shared.values.calls import Bill, CallError, Outage
from conclave_shared.values.diagnostics import Notice

MAX_DETAIL_CHARACTERS = 300
_MAX_SEARCHED_CHARACTERS = 4000

_BY_STATUS = {
    401: notices.BAD_KEY,
    402: notices.CREDIT_SPENT,
    404: notices.MODEL_UNAVAILABLE,
    408: notices.PROVIDER_ERROR,
    413: notices.PROMPT_TOO_LONG,
    429: notices.RATE_LIMITED,
}
_STATUS_BY_TYPE = {
    "authentication": 401,
    "invalid_api_key": 401,
    "payment_required": 402,
    "insufficient_quota": 402,
    "permission_denied": 403,
    "not_found": 404,
    "model_not_found": 404,
    "context_length_exceeded": 413,
    "exceed_context_size_error": 413,
    "payload_too_large": 413,
    "string_too_long": 413,
    "rate_limit_exceeded": 429,
}
_DOWN = (502, 503, 504, 529)
_REFUSAL_TYPES = {"invalid_request", "invalid_request_error", "content_policy_violation", "refusal"}
# One status, 400 or 403, covers several causes that only the wording tells apart.
_BY_WORDING = {
    r"flagged|moderation|guardrail|content[ _](policy|filter|management)|refusal": notices.CONTENT_REFUSED,
    r"context[ _](length|size|window|limit)|(prompt|input) is too long": notices.PROMPT_TOO_LONG,
    r"input token count": notices.PROMPT_TOO_LONG,
    r"(not a valid|invalid|unknown) model|model\b.{0,100}not (found|exist)": notices.MODEL_UNAVAILABLE,
    r"key limit|credit balance|insufficient credit": notices.CREDIT_SPENT,
    r"api key not valid|(invalid|incorrect) api key": notices.BAD_KEY,
}
_CREDIT_HELD = re.compile(r"in.flight.(budget|requests)")
_SECRET = re.compile(r"\bsk-[\w*.-]{6,}|(?<=Bearer )\S{8,}|(?<=://)[^/\s@]+(?=@)")


@dataclass(frozen=True)
class Failure:
    notice: Notice
    detail: str = ""
    retryable: bool = False
    retry_after_seconds: float | None = None
    status: int | None = None

    def error(self, model: str, server: Server, bill: Bill, partial_reply: str = "") -> CallError:
        detail = {"detail": _redacted(self.detail, server)} if self.detail else {}
        return CallError(
            self.notice(model=model, **detail),
            bill=bill,
            retryable=self.retryable,
            retry_after_seconds=self.retry_after_seconds,
            partial_reply=partial_reply,
            outage=None if bill.cost_usd else self._outage,  # What is charged is not repeated for long.
        )

    @property
    def _outage(self) -> Outage | None:
        if self.notice in (notices.RATE_LIMITED, notices.CREDIT_HELD):
            return "busy"
        return "down" if self.notice == notices.PROVIDER_UNREACHABLE or self.status in _DOWN else None


def http_failure(status: int, body: bytes, retry_after: str | None) -> Failure:
    try:
        document = decode_object(body)
    except Unreadable:
        document = {}
    # vLLM and FastAPI put the message at the top level.
    return reported_failure(document.get("error") or document, status, retry_after)


def reported_failure(reported: object, status: int | None = None, retry_after: str | None = None) -> Failure:
    """`status` is None for an error inside a 200, whose `code` then stands for it."""
    error = {"message": reported} if isinstance(reported, str) else as_object(reported)
    words = _own_words(error)
    status = status or _status_of(error)
    notice = _cause(status, words, error)
    availability = as_object(error.get("availability"))
    retryable = availability.get("retryable")
    if not isinstance(retryable, bool):
        retryable = notice in (notices.RATE_LIMITED, notices.PROVIDER_ERROR, notices.CREDIT_HELD)
    retry_after = retry_after or as_object(as_object(error.get("metadata")).get("headers")).get("Retry-After")
    wait = _seconds(availability.get("retry_after"))
    return Failure(
        notice, words or f"HTTP {status}", retryable, _seconds(retry_after) if wait is None else wait, status
    )


def _types(error: JsonObject) -> list[str]:
    labels = (as_object(error.get("metadata")).get("error_type"), error.get("code"), error.get("type"))
    return [label for label in labels if isinstance(label, str)]


def _status_of(error: JsonObject) -> int:
    code = error.get("code")
    status = int(code) if isinstance(code, str) and re.fullmatch("[0-9]{3}", code) else as_count(code)
    if status and 400 <= status < 600:
        return status
    return 400 if _REFUSAL_TYPES.intersection(_types(error)) else 502


def _cause(status: int, words: str, error: JsonObject) -> Notice:
    types = _types(error)
    status = next((_STATUS_BY_TYPE[label] for label in types if label in _STATUS_BY_TYPE), status)
    if status == 402 and _CREDIT_HELD.search(str(error)):
        return notices.CREDIT_HELD
    if status in _BY_STATUS:
        return _BY_STATUS[status]
    if status >= 500:
        return notices.PROVIDER_ERROR
    if "flagged_input" in as_object(error.get("metadata")):
        return notices.CONTENT_REFUSED
    evidence = " ".join([*types, words])[:_MAX_SEARCHED_CHARACTERS].lower()
    matches = (notice for pattern, notice in _BY_WORDING.items() if re.search(pattern, evidence))
    return next(matches, notices.REQUEST_REFUSED)


def _own_words(error: JsonObject) -> str:
    """The provider's message, then the host's. Input that moderation flagged is the user's text: it goes."""
    metadata = as_object(error.get("metadata"))
    message = _message(error)
    if flagged := as_text(metadata.get("flagged_input")):
        # A long input is quoted with its middle left out.
        for part in filter(None, map(str.strip, flagged.split("...", 1))):
            message = message.replace(part, "[removed]")
        return message
    return ": ".join(filter(None, (message, _host_message(metadata.get("raw")).strip())))


def _message(error: JsonObject) -> str:
    """It names the field at fault whenever the server does. Mistral and FastAPI list them under `detail`."""
    message = error.get("message") or error.get("detail")
    if isinstance(message, dict):
        message = message.get("detail")
    if isinstance(message, list):
        return "; ".join(map(_field_fault, map(as_object, message)))
    words, field = as_text(message).strip(), as_text(error.get("param"))
    return words if field in words else f"{field}: {words}"


def _field_fault(fault: JsonObject) -> str:
    """Its `input` is left out, since that may be the user's text."""
    place = ".".join(as_text(str(part)) for part in as_list(fault.get("loc")) if part != "body")
    return ": ".join(filter(None, (place, as_text(fault.get("msg")))))


def _host_message(raw: object) -> str:
    if isinstance(raw, str):
        try:
            raw = decode_object(as_text(raw).encode())
        except Unreadable:
            return as_text(raw)
    document = as_object(raw)
    return as_text((as_object(document.get("error")) or document).get("message"))


def _redacted(detail: str, server: Server) -> str:
    if server.token:
        detail = detail.replace(server.token, "[removed]")
    detail = _SECRET.sub("[removed]", detail[:_MAX_SEARCHED_CHARACTERS])
    return shorten(" ".join(detail.split()).removesuffix("."), MAX_DETAIL_CHARACTERS)


def _seconds(retry_after: object) -> float | None:
    if retry_after is None:
        return None
    with suppress(ValueError):
        seconds = float(str(retry_after))
        return max(seconds, 0.0) if math.isfinite(seconds) else None
    with suppress(ValueError, TypeError, OverflowError):
        return max((parsedate_to_datetime(str(retry_after)) - datetime.now(UTC)).total_seconds(), 0.0)
    return None
