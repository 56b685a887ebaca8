"""What the fake sources share: a server in its own thread, a record of requests, and faults."""

import asyncio
import socket
import threading
from abc import ABC, abstractmethod

import uvicorn
from starlette.responses import Response

HANG = object()
"""A fault: the request is never answered."""


class FakeSource(ABC):
    """`faults` answer the next requests: a Response, HANG, or None for no fault. The last one repeats."""

    path = ""
    delay_seconds = 0

    def __init__(self):
        self.reset()

    @abstractmethod
    def app(self):
        """The ASGI app that answers when no fault does."""

    def reset(self):
        self.requests = []
        self.faults = []

    def __enter__(self):
        self._socket = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._socket.getsockname()[1]}{self.path}"
        config = uvicorn.Config(
            self._with_faults(self.app()),
            log_config=None,
            ws="none",
            loop="asyncio",
            timeout_keep_alive=75,  # Clients must be the ones to close.
            timeout_graceful_shutdown=1,
        )
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._server.run, args=([self._socket],), daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *exception):
        self._server.should_exit = True
        self._thread.join()
        self._socket.close()

    def _with_faults(self, app):
        async def serve(scope, receive, send):
            fault = self._next_fault() if scope["type"] == "http" else None
            if fault is HANG:
                while (await receive())["type"] != "http.disconnect":
                    pass
            else:
                if self.delay_seconds and scope["type"] == "http":
                    await asyncio.sleep(self.delay_seconds)
                await (fault or app)(scope, receive, send)

        return serve

    def _next_fault(self):
        return self.faults.pop(0) if len(self.faults) > 1 else next(iter(self.faults), None)


def status(code, body="", **headers):
    return Response(body, code, {name.replace("_", "-"): value for name, value in headers.items()})
