"""Serve Conclave's tools to an MCP client, over stdio."""

from typing import Annotated, Any

import anyio
import httpx2
import typer
from mcp import Client, types
from mcp.client.streamable_http import streamable_http_client
from mcp.server import Server
from mcp.server.context import ServerRequestContext
from mcp.server.stdio import stdio_server

from conclave.instance.guest import connect

READ_TIMEOUT_SECONDS = 120
"""Between two messages. A run reports its progress every few seconds."""


def command(
    yes: Annotated[
        bool, typer.Option("--yes", help="With no active model, accept the proposed set.")
    ] = False,
) -> None:
    with connect(yes=yes) as client:
        # A wrong address or key is told in one line, before the protocol starts.
        client.request("GET", "/api/v1/me")
        anyio.run(_relay, f"{client.url}/mcp", client.api_key)


async def _relay(url: str, api_key: str) -> None:
    """The tools are the instance's own, so that both transports offer the same."""
    headers = {"Authorization": f"Bearer {api_key}"}
    async with (
        httpx2.AsyncClient(headers=headers, timeout=READ_TIMEOUT_SECONDS) as http,
        Client(streamable_http_client(url, http_client=http)) as instance,
        stdio_server() as (incoming, outgoing),
    ):

        async def list_tools(_: ServerRequestContext[Any], __: object) -> types.ListToolsResult:
            return await instance.list_tools()

        async def call_tool(
            context: ServerRequestContext[Any], call: types.CallToolRequestParams
        ) -> types.CallToolResult:
            return await instance.call_tool(
                call.name, call.arguments, progress_callback=context.session.report_progress
            )

        server: Server[Any] = Server("Conclave", on_list_tools=list_tools, on_call_tool=call_tool)
        await server.run(incoming, outgoing, server.create_initialization_options())
