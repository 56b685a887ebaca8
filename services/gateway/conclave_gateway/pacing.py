"""Large JSON bodies are parsed on the event loop, so they take turns, with time between them for the rest."""

import asyncio
from uuid import NAMESPACE_OID, uuid5

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from conclave_shared.compute.turns import Turns

# A few times what parsing and validating take.
SECONDS_A_BYTE = 2e-8
SECONDS_A_VALUE = 4e-6
NEGLIGIBLE_SECONDS = 0.005
LONGEST_SECONDS = 0.3
"""Commas inside a text are counted too, and cost nothing."""


class Pacing:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._turns = Turns(1)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or "json" not in (headers := Headers(scope=scope)).get("content-type", ""):
            return await self._app(scope, receive, send)
        seconds = 0.0

        async def receive_in_turn() -> Message:
            nonlocal seconds
            message = await receive()
            body = message.get("body", b"")
            seconds += len(body) * SECONDS_A_BYTE + body.count(b",") * SECONDS_A_VALUE
            ends = message["type"] == "http.request" and not message.get("more_body")
            if ends and seconds > NEGLIGIBLE_SECONDS:
                sender = uuid5(NAMESPACE_OID, headers.get("authorization") or headers.get("cookie", ""))
                async with self._turns.taken(sender):
                    await asyncio.sleep(min(seconds, LONGEST_SECONDS))
            return message

        return await self._app(scope, receive_in_turn, send)
