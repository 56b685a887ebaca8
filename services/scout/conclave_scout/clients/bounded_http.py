"""One HTTP request with a reply of bounded size, with each way of failing turned into a `CallError`."""

import json
import zlib
from collections.abc import Mapping
from contextlib import aclosing
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

import httpx

from conclave_scout.clients import notices
from conclave_shared.values import shorten, storable
from conclave_shared.values.calls import FREE, Bill, CallError

MAX_REPLY_BYTES = 5_000_000
MAX_RAW_CHARACTERS = 20_000
HEADERS = {"User-Agent": "Conclave", "Accept-Encoding": "gzip"}

_STATUS_NOTICES = {
    401: notices.KEY_REJECTED,
    402: notices.UNPAID,
    403: notices.KEY_REJECTED,
    429: notices.RATE_LIMITED,
}


@dataclass(frozen=True)
class RemoteService:
    name: str
    bill_in_doubt: Bill = FREE
    """The bill of a request that may have been served, though no usable reply came."""

    def unreadable(self, detail: str) -> CallError:
        return CallError(notices.UNREADABLE(service=self.name, detail=detail), bill=self.bill_in_doubt)

    def refusal(self, status: int, headers: Mapping[str, str], explanation: str = "") -> CallError:
        detail = f"HTTP {status}: {shorten(explanation, 200)}" if explanation else f"HTTP {status}"
        delay = headers.get("retry-after", "")
        return CallError(
            _STATUS_NOTICES.get(status, notices.FAILED)(service=self.name, detail=detail),
            bill=FREE if status < 500 or status == 503 else self.bill_in_doubt,
            retryable=status in (408, 429) or status >= 500,
            retry_after_seconds=float(delay) if delay.isdecimal() else None,
        )

    def unreachable(self, error: BaseException) -> CallError:
        # The error's own text can quote the request, headers included: only its type is kept.
        cause = notices.UNREACHABLE(service=self.name, detail=type(error).__name__)
        never_sent = isinstance(error, httpx.ConnectError | httpx.ConnectTimeout)
        return CallError(cause, bill=FREE if never_sent else self.bill_in_doubt, retryable=True)


@dataclass(frozen=True)
class Received:
    status: int
    headers: httpx.Headers
    body: bytes

    @property
    def raw(self) -> str:
        return shorten(storable(self.body.decode(errors="replace")), MAX_RAW_CHARACTERS)

    def json_object(self) -> dict[str, Any]:
        """Empty when the body is anything else."""
        try:
            value = json.loads(self.body, parse_float=Decimal)
        except (ValueError, RecursionError):
            return {}
        return value if isinstance(value, dict) else {}


async def send_bounded(http: httpx.AsyncClient, request: httpx.Request, service: RemoteService) -> Received:
    """Follows no redirect and sets no deadline: both are the caller's."""
    request.headers.update(HEADERS)
    request.extensions["timeout"] = httpx.Timeout(None).as_dict()
    try:
        async with aclosing(await http.send(request, stream=True, follow_redirects=False)) as response:
            return Received(response.status_code, response.headers, await _body(response, service))
    except zlib.error as error:
        raise service.unreadable("gzip") from error
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise service.unreachable(error) from None


def objects_in(value: object) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


async def _body(response: httpx.Response, service: RemoteService) -> bytes:
    """Inflated here, since httpx would inflate a small reply to any size before it can be measured."""
    body = bytearray()
    async for chunk in response.aiter_raw():
        body += chunk
        _check_size(body, service)
    if response.headers.get("content-encoding", "").lower() != "gzip":
        return bytes(body)
    inflated = zlib.decompressobj(wbits=31).decompress(body, MAX_REPLY_BYTES + 1)
    _check_size(inflated, service)
    return inflated


def _check_size(body: bytes | bytearray, service: RemoteService) -> None:
    if len(body) > MAX_REPLY_BYTES:
        cause = notices.TOO_LARGE(service=service.name, megabytes=MAX_REPLY_BYTES // 1_000_000)
        raise CallError(cause, bill=service.bill_in_doubt)
