"""Receives a file without ever holding it in memory, and refuses it as soon as it is too large."""

import math
import re
import unicodedata
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import Request
from python_multipart.exceptions import FormParserError
from starlette.datastructures import UploadFile
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import Message

from conclave_gateway.documents import notices
from conclave_gateway.problems import Refusal
from conclave_shared.compute.turns import Turns
from conclave_shared.documents.files import MAX_FILE_MEGABYTES, extension_of

MAX_NAME_CHARACTERS = 200
ENVELOPE_BYTES = 64 * 1024
"""Allowed for the multipart headers around the file."""

RECEIVING = Turns(math.inf, per_account=4)
"""An account's other uploads wait unread, so they take neither processor time nor temporary disk."""

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")

BODY_SCHEMA = {
    "requestBody": {
        "required": True,
        "content": {
            "multipart/form-data": {
                "schema": {
                    "type": "object",
                    "required": ["file"],
                    "properties": {"file": {"type": "string", "format": "binary"}},
                }
            }
        },
    }
}
"""Declared apart, because FastAPI would read a declared body before it knows who sends it."""


@asynccontextmanager
async def received_file(request: Request, megabytes: int = MAX_FILE_MEGABYTES) -> AsyncIterator[UploadFile]:
    announced = request.headers.get("content-length", "")
    _check(int(announced) - ENVELOPE_BYTES if announced.isdecimal() else 0, megabytes)
    received = 0

    async def receive() -> Message:
        nonlocal received
        message = await request.receive()
        received += len(message.get("body", b""))
        _check(received - ENVELOPE_BYTES, megabytes)
        return message

    try:
        form = await Request(request.scope, receive).form(max_files=1, max_fields=10)
    except (HTTPException, FormParserError, ClientDisconnect):
        raise Refusal(422, notices.NO_FILE(), field="file") from None
    try:
        if not isinstance(file := form.get("file"), UploadFile):
            raise Refusal(422, notices.NO_FILE(), field="file")
        _check(file.size or 0, megabytes)
        yield file
    finally:
        await form.close()


def tidy_name(sent: str | None) -> str:
    """No folder and no control character; a long name is cut and keeps its extension."""
    name = unicodedata.normalize("NFC", _UNPRINTABLE.sub("", re.split(r"[/\\]", sent or "")[-1])).strip()
    if len(name) > MAX_NAME_CHARACTERS:
        extension = extension_of(name)[:20]
        return f"{name[: MAX_NAME_CHARACTERS - len(extension) - 1]}…{extension}"
    return name or "document"


def _check(size_bytes: int, megabytes: int) -> None:
    if size_bytes > megabytes * 2**20:
        raise Refusal(413, notices.TOO_LARGE(megabytes=megabytes), field="file")
