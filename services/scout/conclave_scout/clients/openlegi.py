"""Légifrance, through OpenLegi's MCP server."""

import asyncio
import importlib
import ssl
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from pydantic import SecretStr

from conclave_scout.clients import notices
from conclave_scout.clients.articles import Article, parse_articles
from conclave_scout.clients.bounded_http import MAX_RAW_CHARACTERS, RemoteService
from conclave_shared.values import Frozen, shorten, storable
from conclave_shared.values.calls import FREE, Bill, CallError

if TYPE_CHECKING:
    import httpx2
    from mcp import Client

TOOL = "rechercher_code"
PAGE_SIZE = 10


class CodeSearch(Frozen):
    code: str
    text: str
    by_number: bool


class FoundArticles(Frozen):
    articles: tuple[Article, ...]
    raw: str = ""
    bill: Bill = FREE


@dataclass
class OpenLegi:
    """Each search has its own MCP session, so none can expire between two runs."""

    url: str
    token: SecretStr
    service = RemoteService("Légifrance (OpenLegi)")
    _tls: ssl.SSLContext | None = field(default=None, init=False)
    _size_argument: dict[str, int] | None = field(default=None, init=False)

    async def prepare(self) -> ssl.SSLContext:
        """Loads the SDK: half a second of work, kept off both start-up and the event loop."""
        self._tls = self._tls or await asyncio.to_thread(_load_sdk)
        return self._tls

    async def search(self, search: CodeSearch) -> FoundArticles:
        refusals: list[CallError] = []
        try:
            reply, is_error = await self._call(search, refusals)
        except Exception as error:
            raise refusals[0] if refusals else self._failure(error) from None
        reply = self._redacted(reply)
        articles = parse_articles(reply)
        if articles is not None:
            return FoundArticles(articles=articles, raw=shorten(reply, MAX_RAW_CHARACTERS))
        notice = notices.FAILED if is_error else notices.UNREADABLE
        cause = notice(service=self.service.name, detail=shorten(" ".join(reply.split()), 120) or "∅")
        raise CallError(cause, bill=FREE, partial_reply=shorten(reply, MAX_RAW_CHARACTERS))

    async def _call(self, search: CodeSearch, refusals: list[CallError]) -> tuple[str, bool]:
        tls = await self.prepare()
        import httpx2
        from mcp import Client
        from mcp.client.streamable_http import streamable_http_client

        async def note_refusal(response: "httpx2.Response") -> None:
            # The SDK reports every HTTP error alike, and a bad token must not read as an outage.
            if response.request.method == "POST" and response.status_code >= 400:
                refusals.append(self.service.refusal(response.status_code, response.headers))

        http = httpx2.AsyncClient(
            headers={"Authorization": f"Bearer {self.token.get_secret_value()}"},
            verify=tls,
            timeout=None,
            event_hooks={"response": [note_refusal]},
        )
        transport = streamable_http_client(self.url, http_client=http)
        async with http, Client(transport, mode="legacy", validate_tool_results=False) as client:
            reply = await client.call_tool(TOOL, await self._arguments(client, search))
        return "\n".join(part.text for part in reply.content if part.type == "text"), reply.is_error

    async def _arguments(self, client: "Client", search: CodeSearch) -> dict[str, Any]:
        if self._size_argument is None:
            # The page size goes by two names in OpenLegi's documentation and clients.
            tools = (await client.list_tools()).tools
            known = [name for t in tools if t.name == TOOL for name in t.input_schema.get("properties", ())]
            self._size_argument = {name: PAGE_SIZE for name in ("page_size", "max_results") if name in known}
        exact = {"champ": "NUM_ARTICLE", "type_recherche": "EXACTE"} if search.by_number else {}
        return {"search": search.text, "code_name": search.code, **exact, **self._size_argument}

    def _failure(self, error: BaseException) -> CallError:
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        if type(error).__name__ != "MCPError":
            return self.service.unreachable(error)
        detail = shorten(self._redacted(str(error)), 120)
        return CallError(notices.FAILED(service=self.service.name, detail=detail), bill=FREE)

    def _redacted(self, text: str) -> str:
        return storable(text).replace(self.token.get_secret_value(), "[token]")


def _load_sdk() -> ssl.SSLContext:
    importlib.import_module("mcp.client.streamable_http")
    context: ssl.SSLContext = importlib.import_module("httpx2").create_ssl_context()
    return context
