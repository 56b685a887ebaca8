"""The official `mcp` client, over HTTP and over stdio."""

import re
import sys
from base64 import b64encode
from contextlib import asynccontextmanager
from pathlib import Path

import httpx2
import pytest
import yaml
from mcp import Client, StdioServerParameters
from mcp.client.stdio import stdio_client
from mcp.client.streamable_http import streamable_http_client
from typer.main import get_command

from conclave.main import build_app
from conclave_gateway.tools import running
from tests.fakes.provider import PLAIN_ANSWER, Held, HttpError
from tests.support.documents import FACT, finding, note

SKILL = Path(__file__).parents[3] / "skills/conclave-council/SKILL.md"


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


async def test_an_impatient_client_gets_the_id_in_time_and_waits_with_fetch_run(api, provider, monkeypatch):
    provider.script("text", draft := Held("Late."))
    async with over_http(api) as client:
        tools = {tool.name: tool.description for tool in (await client.list_tools()).tools}
        with monkeypatch.context() as patch:
            patch.setattr(running, "MAX_WAIT_SECONDS", 0.05)
            asked = await client.call_tool("ask", {"question": "Why?", "mode": "quick", "wait_seconds": 600})
        run = {"run_id": asked.structured_content["id"]}
        unfinished = await client.call_tool("fetch_run", run)
        draft.release()
        finished = await client.call_tool("fetch_run", run | {"wait_seconds": 20})
    assert all("`wait_seconds` 20" in tools[name] for name in ("ask", "council", "check_text", "fetch_run"))
    assert [each.structured_content["status"] for each in (asked, unfinished)] == ["running"] * 2
    assert (asked.is_error, run["run_id"] in asked.content[0].text) == (False, True)
    assert finished.structured_content["answer"] == "Late."


async def test_documents_are_sent_in_the_call_and_named_again_in_the_next(api, provider):
    provider.script("analyst", note(finding(1)))
    sent = [
        {"name": "bail.pdf", "text": FACT},
        {"name": "../avis.md", "base64": b64encode(b"Notice.").decode()},
    ]
    async with over_http(api) as client:
        asked = await client.call_tool("ask", {"question": "Quelle caution ?", "documents": sent})
        attached = asked.structured_content["documents"]
        again = {"question": "Signer ?", "document_ids": [attached[0]["id"]], "pack": "general"}
        held = await client.call_tool("council", again)
    assert [each["name"] for each in attached] == ["bail.pdf.txt", "avis.md"]
    assert (asked.structured_content["mode"], FACT in provider.seen("analyst")[0].user) == ("analysis", True)
    assert [each["name"] for each in held.structured_content["documents"]] == ["bail.pdf.txt"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"pack": "absent"}, "general"),
        ({"question": " "}, "question"),
        ({"documents": [{"name": "a"}]}, "base64"),
    ],
)
async def test_a_refused_call_names_its_cause_and_leaves_no_document(api, fields, cause):
    given = {"question": "Signer ?", "documents": [{"name": "bail", "text": FACT}]}
    async with over_http(api) as client:
        refused = await client.call_tool("council", given | fields)
    assert (refused.is_error, cause in refused.content[0].text, await api.json("/documents")) == (
        True,
        True,
        [],
    )


async def test_the_skill_names_only_tools_arguments_and_flags_that_exist(api):
    _, header, body = SKILL.read_text().split("---\n", 2)
    async with over_http(api) as client:
        tools = {tool.name: tool.input_schema["properties"] for tool in (await client.list_tools()).tools}
    command = get_command(build_app("council")).commands["council"]
    flags, words = set(re.findall(r"--[a-z-]+", body)), set(re.findall(r"`([a-z_]+)`", body))
    assert yaml.safe_load(header)["name"] == SKILL.parent.name
    assert {"--resume"} < flags <= {flag for option in command.params for flag in option.opts}
    assert {"wait_seconds"} < words <= {*tools, *tools["council"], *tools["fetch_run"], "running"}
