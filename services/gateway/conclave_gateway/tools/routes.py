"""Serves MCP over streamable HTTP. It keeps no session, so any replica answers any request."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module

from fastapi import APIRouter, FastAPI, Request, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from conclave_gateway.accounts.access import Member
from conclave_gateway.body_limit import MAX_BODY_MEGABYTES
from conclave_gateway.context import Context
from conclave_shared.jobs.background import in_background


class McpEndpoint(Response):
    """Loads the SDK at the first request, since that takes longer than the rest of the gateway's start."""

    def __init__(self) -> None:
        super().__init__()
        self._wanted = asyncio.Event()
        self._handler: asyncio.Future[ASGIApp] = asyncio.get_running_loop().create_future()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._wanted.set()
        await (await asyncio.shield(self._handler))(scope, receive, send)

    async def serve(self) -> None:
        await self._wanted.wait()
        server = (await asyncio.to_thread(import_module, "conclave_gateway.tools.server")).create_server()
        # Every request needs a key, so the SDK's check of the Host header, meant for localhost, is left off.
        server.streamable_http_app(
            stateless_http=True, host="", max_request_body_size=MAX_BODY_MEGABYTES * 10**6
        )
        async with server.session_manager.run():
            self._handler.set_result(server.session_manager.handle_request)
            await asyncio.Event().wait()


@asynccontextmanager
async def _serving(app: FastAPI) -> AsyncIterator[None]:
    app.state.mcp = McpEndpoint()
    async with in_background(app.state.mcp.serve()):
        yield


router = APIRouter(tags=["mcp"], lifespan=_serving)


@router.post("/mcp")
async def serve_mcp(gateway: Context, account: Member, request: Request) -> Response:
    """JSON-RPC for MCP clients. `tools/list` describes the tools."""
    request.state.gateway, request.state.account = gateway, account
    endpoint: McpEndpoint = request.app.state.mcp
    return endpoint
