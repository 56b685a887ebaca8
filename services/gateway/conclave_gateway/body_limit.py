"""Refuses an oversized body as it arrives, rather than after reading it."""

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from conclave_gateway.notices import BODY_TOO_LARGE
from conclave_gateway.problems import Refusal

MAX_BODY_MEGABYTES = 8
UPLOAD_PATH = "/api/v1/documents"
"""Streams its body, and has a limit of its own."""


class BodyLimit:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"] == UPLOAD_PATH:
            return await self._app(scope, receive, send)
        announced = Headers(scope=scope).get("content-length", "")
        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            _check(int(announced) if announced.isdecimal() else 0)
            message = await receive()
            received += len(message.get("body", b""))
            _check(received)
            return message

        return await self._app(scope, receive_within_limit, send)


def _check(size_bytes: int) -> None:
    if size_bytes > MAX_BODY_MEGABYTES * 1_000_000:
        raise Refusal(413, BODY_TOO_LARGE(megabytes=MAX_BODY_MEGABYTES))
