"""Writes a reply to the connection, at the pace that was asked for."""

import asyncio
import json

from aiohttp import web

from tests.fakes.provider.catalogue import bag_of_words
from tests.fakes.provider.rendering import COMMENT


def error_response(error):
    body = {"code": error.status, "message": error.message}
    if error.metadata:
        body["metadata"] = error.metadata
    headers = {} if error.retry_after is None else {"Retry-After": f"{error.retry_after:g}"}
    return web.json_response({"error": body}, status=error.status, headers=headers)


def whole_response(generation):
    """Slow calls are padded with whitespace, so every body here starts with some."""
    embedding = generation.request.role == "embedding" and generation.reply is None
    body = _embeddings(generation) if embedding else generation.body()
    headers = {"X-Generation-Id": generation.id}
    return web.Response(body=b"\n  \n" + body, content_type="application/json", headers=headers)


def _embeddings(generation):
    data = [{"index": n, "embedding": bag_of_words(text)} for n, text in enumerate(generation.request.inputs)]
    return json.dumps({"model": generation.model, "data": data, "usage": generation.usage("")}).encode()


async def streamed_response(http_request, generation, held, delay_seconds):
    """The delay is spread over the words, against the clock so that a busy machine does not stretch it."""
    content, closing = generation.events()
    headers = {"Content-Type": "text/event-stream", "X-Generation-Id": generation.id}
    response = web.StreamResponse(headers=headers)
    await response.prepare(http_request)
    clock = asyncio.get_running_loop().time
    started = clock()
    pieces = [COMMENT, *content]
    for position, piece in enumerate(pieces):
        if delay_seconds:
            await asyncio.sleep(started + delay_seconds * (position + 1) / len(pieces) - clock())
        await response.write(piece)
        if held and position == len(pieces) // 2:
            await held.hold()
    await response.write_eof(b"".join(closing))
    return response


async def raw_response(http_request, raw, held):
    response = web.StreamResponse(
        status=raw.status, headers={"Content-Type": raw.content_type, **raw.headers}
    )
    await response.prepare(http_request)
    for piece in raw.pieces:
        await response.write(piece)
        await asyncio.sleep(0)
    if held:
        await held.hold()
    if raw.hang_up:
        http_request.transport.close()
    return response
