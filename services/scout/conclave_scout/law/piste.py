"""Légifrance's own API, behind the PISTE portal: its token, and its two kinds of request."""

import asyncio
import time
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from typing import Any

import httpx
from pydantic import SecretStr

from conclave_scout.clients import notices
from conclave_scout.clients.bounded_http import Received, RemoteService, objects_in, send_bounded
from conclave_scout.law.reading import object_of, text_of
from conclave_shared.values.calls import FREE, CallError

PAGE_SIZE = 100
TOKEN_MARGIN_SECONDS = 60


@dataclass(frozen=True)
class Hits:
    results: list[dict[str, Any]]
    whole: bool
    """Whether these are all the results, without which a missing one proves nothing."""


@dataclass
class Piste:
    http: httpx.AsyncClient
    url: str
    token_url: str
    client_id: SecretStr
    client_secret: SecretStr
    service = RemoteService("Légifrance (PISTE)")
    _token: str = field(default="", init=False, repr=False)
    _expires: float = field(default=0, init=False)
    _renewal: asyncio.Lock = field(default_factory=asyncio.Lock, init=False)

    async def search(
        self,
        collection: str,
        where: str,
        value: str,
        *,
        filters: list[dict[str, object]] | None = None,
        how: str = "EXACTE",
        size: int = PAGE_SIZE,
    ) -> Hits:
        criterion = {"valeur": value, "typeRecherche": how, "operateur": "ET"}
        search = {
            "champs": [{"typeChamp": where, "operateur": "ET", "criteres": [criterion]}],
            "filtres": filters or [],
            "operateur": "ET",
            "pageNumber": 1,
            "pageSize": size,
            "sort": "PERTINENCE",
            "typePagination": "ARTICLE" if collection.startswith("CODE") else "DEFAUT",
        }
        body = await self.post("/search", {"fond": collection, "recherche": search}, "results")
        if not isinstance(body["results"], list):
            raise self.service.unreadable("results")
        results, total = objects_in(body["results"]), body.get("totalResultNumber")
        return Hits(results, len(results) >= total if isinstance(total, int) else len(results) < size)

    async def consult(self, path: str, asked: dict[str, str], part: str) -> dict[str, Any]:
        found = (await self.post(f"/consult/{path}", asked, part))[part]
        if not isinstance(found, dict):
            raise self.service.unreadable(f"no {part}")
        return found

    async def post(self, path: str, body: object, needed: str) -> dict[str, Any]:
        token = await self._current_token()
        reply = await self._send(path, body, token)
        if reply.status == 401:
            reply = await self._send(path, body, await self._current_token(refused=token))
        return object_of(reply, self.service, needed)

    async def _send(self, path: str, body: object, token: str) -> Received:
        headers = {"Authorization": f"Bearer {token}", "Accept": "application/json"}
        request = httpx.Request("POST", self.url.rstrip("/") + path, json=body, headers=headers)
        return await send_bounded(self.http, request, self.service)

    async def _current_token(self, refused: str = "") -> str:
        async with self._renewal:
            if self._token == refused or time.monotonic() >= self._expires:
                await self._renew()
            return self._token

    async def _renew(self) -> None:
        form = {
            "grant_type": "client_credentials",
            "client_id": self.client_id.get_secret_value(),
            "client_secret": self.client_secret.get_secret_value(),
            "scope": "openid",
        }
        reply = await send_bounded(self.http, httpx.Request("POST", self.token_url, data=form), self.service)
        if reply.status == 400:  # OAuth's answer to a wrong id or secret
            raise CallError(notices.KEY_REJECTED(service=self.service.name, detail="HTTP 400"), bill=FREE)
        body = object_of(reply, self.service, "access_token")
        token, seconds = body["access_token"], body.get("expires_in")
        if not (isinstance(token, str) and token.isascii() and token.isprintable() and token):
            raise self.service.unreadable("access_token")
        self._token = token
        self._expires = time.monotonic() + (seconds if isinstance(seconds, int) else 0) - TOKEN_MARGIN_SECONDS


def version_on(day: date) -> dict[str, object]:
    noon = datetime(day.year, day.month, day.day, 12, tzinfo=UTC)
    return {"facette": "DATE_VERSION", "singleDate": int(noon.timestamp() * 1000)}


def heading_of(result: dict[str, Any]) -> dict[str, Any]:
    """The result's first entry of `titles`, with its title as plain text."""
    heading = next(iter(objects_in(result.get("titles"))), {})
    return heading | {"title": text_of(heading.get("title"))}
