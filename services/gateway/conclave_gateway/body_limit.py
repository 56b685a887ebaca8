"""Refuses an oversized body as it arrives, and one that would be slow to parse before parsing it."""

import re
from uuid import UUID

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from conclave_gateway.notices import BODY_TOO_LARGE, TOO_MANY_VALUES
from conclave_gateway.problems import Refusal
from conclave_shared.compute.turns import ON_BEHALF_OF
from conclave_shared.store.database import HURRIED

MAX_BODY_MEGABYTES = 8
MAX_JSON_VALUES = 50_000
MAX_SIGN_IN_BYTES = 64_000
SIGNED_OUT = UUID(int=1)
SIGN_IN_PATH = "/api/v1/auth/"
UPLOAD_PATHS = re.compile(r"/api/v1(/libraries/[^/]+)?/documents")
"""These stream their body, and have limits of their own."""


class BodyLimit:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        HURRIED.set(scope["type"] == "http")
        ON_BEHALF_OF.set(SIGNED_OUT)
        if scope["type"] != "http" or UPLOAD_PATHS.fullmatch(scope["path"]):
            return await self._app(scope, receive, send)
        signs_in = scope["path"].startswith(SIGN_IN_PATH)
        limit_bytes = MAX_SIGN_IN_BYTES if signs_in else MAX_BODY_MEGABYTES * 1_000_000
        headers = Headers(scope=scope)
        announced = headers.get("content-length", "")
        is_form = headers.get("content-type", "").lower().startswith("multipart/form-data")
        received = bytearray()

        async def receive_within_limit() -> Message:
            _check(int(announced) if announced.isdecimal() else 0, limit_bytes)
            message = await receive()
            received.extend(message.get("body", b""))
            _check(len(received), limit_bytes)
            if not message.get("more_body"):
                if not is_form:
                    check_values(bytes(received))
                received.clear()
            return message

        return await self._app(scope, receive_within_limit, send)


def check_values(json: bytes) -> None:
    """Parsing and validating cost time and memory by the value. This counts them without doing either."""
    if len(json) <= MAX_JSON_VALUES:
        return
    most_pieces = 4 * MAX_JSON_VALUES + 1  # A field has a name and a value, each between two quotes.
    pieces = json.replace(b"\\\\", b"").replace(b'\\"', b"").split(b'"', most_pieces)
    outside_strings = b"".join(pieces[::2])
    if len(pieces) > most_pieces or sum(map(outside_strings.count, b",[{")) > MAX_JSON_VALUES:
        raise Refusal(413, TOO_MANY_VALUES(limit=MAX_JSON_VALUES))


def _check(size_bytes: int, limit_bytes: int) -> None:
    if size_bytes > limit_bytes:
        raise Refusal(413, BODY_TOO_LARGE(megabytes=f"{limit_bytes / 1_000_000:g}"))
