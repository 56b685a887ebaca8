"""The official `mcp` client, over HTTP and over stdio."""

import sys
from contextlib import asynccontextmanager

import httpx2
import pytest
from mcp import Client, StdioServerParameters
from mcp.client.stdio import stdio_client
from mcp.client.streamable_http import streamable_http_client

from tests.fakes.provider import PLAIN_ANSWER, HttpError


@asynccontextmanager
async def over_http(api, **options):
    async with (
        httpx2.AsyncClient(headers={"Authorization": f"Bearer {api.key}"}, timeout=60) as http,
        Client(streamable_http_client(f"{api.url}/mcp", http_client=http), **options) as client,
    ):
        yield client


def over_stdio(api, **options):
    variables = {"CONCLAVE_URL": api.url, "CONCLAVE_API_KEY": api.key}
    server = StdioServerParameters(command=sys.executable, args=["-m", "conclave", "mcp"], env=variables)
    return Client(stdio_client(server, errlog=sys.__stderr__), **options)


@pytest.mark.parametrize(
    ("connect", "mode"), [(over_http, "auto"), (over_http, "legacy"), (over_stdio, "legacy")]
)
async def test_an_assistant_asks_follows_progress_and_fetches_the_run(api, connect, mode):
    progress = []

    async def report(done, total, message):
        progress.append(message)

    async with connect(api, mode=mode) as client:
        tools = {tool.name: tool.description for tool in (await client.list_tools()).tools}
        asked = await client.call_tool(
            "ask", {"question": "Why?", "mode": "verified"}, progress_callback=report
        )
        fetched = await client.call_tool("fetch_run", {"run_id": asked.structured_content["id"]})

    assert set(tools) == {
        *("ask", "council", "check_text", "check_citations", "check_references", "fetch_run"),
        *("list_libraries", "search_library", "read_page"),
    }
    assert "worth calling" in tools["council"]
    assert asked.content[0].text.startswith(PLAIN_ANSWER)
    assert (asked.structured_content["control_index"]["score"], fetched.content) == (80, asked.content)
    assert asked.structured_content["id"] in progress[0]


async def test_citations_are_checked_and_a_council_is_held(api):
    async with over_http(api) as client:
        checked = await client.call_tool(
            "check_citations", {"text": "A [S1][S2].", "sources": [{"text": "A"}]}
        )
        cited = await client.call_tool("check_references", {"text": "CE, 12 mars 2019, n° 412345"})
        held = await client.call_tool("council", {"question": "Should we open on Sundays?"})
    assert checked.structured_content["text"] == "A [S1]."
    assert [each["status"] for each in cited.structured_content["legal_references"]] == ["not_checked"]
    assert held.structured_content["mode"] == "council"


async def test_refusals_and_failures_are_tool_errors_that_name_the_cause(api, instance, provider):
    foreign = await (await instance.user()).ask(mode="quick")
    provider.script("text", HttpError(402, "Insufficient credits"))
    async with over_http(api) as client:
        results = {
            "criteria": await client.call_tool("ask", {"question": "Why?", "criteria": ["c"] * 9}),
            "credit": await client.call_tool("ask", {"question": "Why?", "mode": "quick"}),
            "no run": await client.call_tool("fetch_run", {"run_id": foreign["id"]}),
        }
    assert [
        cause
        for cause, result in results.items()
        if not (result.is_error and cause in result.content[0].text)
    ] == []
