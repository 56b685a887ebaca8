"""One HTTP request to a model server, under its deadlines, with every way that it can fail."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from decimal import Decimal
from functools import lru_cache

import aiohttp
import httpx
from pydantic_core import to_json

from conclave_shared.llm import notices
from conclave_shared.llm.failures import Failure, http_failure
from conclave_shared.llm.messages import JsonObject
from conclave_shared.llm.servers import Server
from conclave_shared.llm.wire import TooLarge, Unreadable
from conclave_shared.network.http import CONNECT_TIMEOUT_SECONDS
from conclave_shared.values import storable
from conclave_shared.values.calls import FREE, Bill, CallError
from conclave_shared.values.diagnostics import Diagnostic

MAX_BODY_BYTES = 48 * 2**20
LINGER_SECONDS = 1.0

# The deadline alone bounds a read: a model may think in silence, and padding would reset a read timeout.
_TIMEOUT = httpx.Timeout(None, connect=CONNECT_TIMEOUT_SECONDS)
_NOT_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError, httpx.UnsupportedProtocol)
# An intermediary gave up waiting; the model may have gone on.
_GATEWAY_TIMEOUTS = (504, 524)

_parsed = lru_cache(maxsize=64)(httpx.URL)


class Exchange:
    """`subject` is what errors name: the model, or the server when no model is concerned."""

    def __init__(self, http: httpx.AsyncClient, server: Server, subject: str) -> None:
        self._http = http
        self._server = server
        self._subject = subject
        self._clock = asyncio.get_running_loop().time
        self._cap_seconds = max(server.cap_seconds, server.timeout_seconds)
        self._latest = self._clock() + self._cap_seconds
        self._deadline = asyncio.timeout(server.timeout_seconds)
        self._unreported = Bill(cost_usd=Decimal(0) if server.local else None)

    @asynccontextmanager
    async def open(self, path: str, payload: JsonObject | None = None) -> AsyncIterator[httpx.Response]:
        """A successful response, not read yet. Whatever fails, while reading too, becomes a CallError."""
        request = self._request(path, payload)
        response = None
        try:
            async with self._deadline:
                response = await self._http.send(request, stream=True)
                try:
                    await self._check_status(response)
                    yield response
                finally:
                    await response.aclose()
        except (httpx.HTTPError, aiohttp.http.HttpProcessingError) as error:
            bill = FREE if response is None and isinstance(error, _NOT_SENT) else self._unreported
            retryable = not isinstance(error, httpx.UnsupportedProtocol)
            failure = Failure(notices.PROVIDER_UNREACHABLE, str(error) or type(error).__name__, retryable)
            raise self.error(failure, bill) from None
        except TimeoutError:
            raise CallError(self._timeout(), bill=self._unreported) from None
        except Unreadable as error:
            raise self.error(unreadable(error), self._unreported) from None

    def heard(self) -> None:
        """The model is still at work: its silence counts from now."""
        if not self._deadline.expired():
            self._deadline.reschedule(min(self._clock() + self._server.timeout_seconds, self._latest))

    def linger(self) -> None:
        """The reply is complete: wait briefly for the end of the body, so that the connection is reused."""
        if not self._deadline.expired():
            soon = self._clock() + LINGER_SECONDS
            self._deadline.reschedule(min(soon, self._deadline.when() or soon))

    def error(self, failure: Failure, bill: Bill, partial_reply: str = "") -> CallError:
        return failure.error(self._subject, self._server, bill, partial_reply)

    def _timeout(self) -> Diagnostic:
        capped = self._deadline.when() == self._latest
        seconds = self._cap_seconds if capped else self._server.timeout_seconds
        return notices.CALL_TIMEOUT(model=self._subject, seconds=f"{seconds:g}")

    def _request(self, path: str, payload: JsonObject | None) -> httpx.Request:
        headers = self._authorization() | {"X-OpenRouter-Title": "Conclave"}
        url = self._server.url.rstrip("/") + path
        method, content = "GET", None
        if payload is not None:
            method, content = "POST", _encoded(payload)
            headers["Content-Type"] = "application/json"
        try:
            return self._http.build_request(
                method, _parsed(url), headers=headers, content=content, timeout=_TIMEOUT
            )
        except (httpx.InvalidURL, ValueError):
            raise self.error(Failure(notices.PROVIDER_UNREACHABLE, "invalid server address"), FREE) from None

    def _authorization(self) -> dict[str, str]:
        token = self._server.token
        if not (token.isascii() and token.isprintable()):
            raise self.error(Failure(notices.BAD_KEY, "it holds characters that no key can hold"), FREE)
        return {"Authorization": f"Bearer {token}"} if token else {}

    async def _check_status(self, response: httpx.Response) -> None:
        if not response.is_success:
            status = response.status_code
            failure = http_failure(status, await read_body(response), response.headers.get("retry-after"))
            raise self.error(failure, self._unreported if status in _GATEWAY_TIMEOUTS else FREE)


def _encoded(payload: JsonObject) -> bytes:
    try:
        return to_json(payload)
    except ValueError:  # a lone surrogate
        return storable(json.dumps(payload, ensure_ascii=False)).encode()


def unreadable(error: Unreadable) -> Failure:
    return Failure(notices.BAD_REPLY, str(error), retryable=not isinstance(error, TooLarge))


async def read_chunks(response: httpx.Response, consume: Callable[[bytes], None]) -> None:
    size = 0
    async for chunk in response.aiter_bytes():
        size += len(chunk)
        if size > MAX_BODY_BYTES:
            raise TooLarge(f"more than {MAX_BODY_BYTES // 2**20} MB")
        consume(chunk)


async def read_body(response: httpx.Response) -> bytes:
    chunks: list[bytes] = []
    await read_chunks(response, chunks.append)
    return b"".join(chunks)
