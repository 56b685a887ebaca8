"""Reads an address that a pack or a search result chose, without letting it reach the private network."""

import asyncio
import socket
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address
from urllib.parse import urljoin

import httpx

from conclave_scout.clients import notices
from conclave_scout.clients.bounded_http import Received, RemoteService, send_bounded
from conclave_scout.clients.pages import read_page
from conclave_scout.publishers import host_of, publisher_of
from conclave_scout.results import Found
from conclave_shared.compute.pools import in_thread
from conclave_shared.values.calls import FREE, CallError

MAX_REDIRECTS = 5
ACCEPT = "application/json, text/html, text/plain, text/*;q=0.8, application/xml;q=0.8"

Resolver = Callable[[str], Awaitable[list[str]]]

_NAT64 = IPv6Network("64:ff9b::/96")


async def resolve(host: str) -> list[str]:
    entries = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return [str(entry[4][0]) for entry in entries]


def is_public(address: str) -> bool:
    ip = ip_address(address)
    if isinstance(ip, IPv6Address):
        embedded = IPv4Address(int(ip) & 0xFFFFFFFF) if ip in _NAT64 else ip.ipv4_mapped or ip.sixtofour
        if embedded is None and ip.is_site_local:
            return False
        ip = embedded or ip
    return ip.is_global and not ip.is_multicast and not ip.is_reserved


@dataclass(frozen=True)
class Web:
    http: httpx.AsyncClient
    allow_private: bool = False
    resolver: Resolver = resolve

    async def read(self, url: str) -> Found:
        """The page as one result, or none if it is blank. Each redirect is checked like the first hop."""
        service, location = RemoteService(publisher_of(url)), url
        for _ in range(MAX_REDIRECTS + 1):
            received = await send_bounded(self.http, await self._request(location, service), service)
            if received.status not in (301, 302, 303, 307, 308):
                return await _found(url, received, service)
            location = _redirected(location, received)
        raise _bad_address(service)

    async def _request(self, location: str, service: RemoteService) -> httpx.Request:
        """Connects to the very address that was checked, so that a second DNS answer changes nothing."""
        try:
            url = httpx.URL(location)
        except (httpx.InvalidURL, UnicodeError):
            raise _bad_address(service) from None
        if not host_of(location):
            raise _bad_address(service)
        # Connections are pooled by address: a kept one could serve another name than its certificate's.
        headers = {"Accept": ACCEPT, "Host": url.netloc.decode(), "Connection": "close"}
        if self.allow_private:
            return httpx.Request("GET", url, headers=headers)
        host = url.raw_host.decode()
        pinned = url.copy_with(host=await self._public_address(host, service))
        extensions = {"sni_hostname": host} if url.scheme == "https" else {}
        return httpx.Request("GET", pinned, headers=headers, extensions=extensions)

    async def _public_address(self, host: str, service: RemoteService) -> str:
        try:
            addresses = await self.resolver(host)
        except (OSError, UnicodeError):
            raise CallError(notices.UNREACHABLE(service=service.name, detail="DNS"), bill=FREE) from None
        if not all(map(is_public, addresses)):
            raise CallError(notices.PRIVATE_ADDRESS(service=host), bill=FREE)
        return addresses[0]


async def _found(url: str, received: Received, service: RemoteService) -> Found:
    if not 200 <= received.status < 300:
        raise service.refusal(received.status, received.headers)
    try:
        page = await in_thread(read_page, url, received.body, received.headers.get("content-type", ""))
    except ValueError as error:
        raise service.unreadable(str(error)) from None
    return Found(results=(page,) if page.text else (), raw=received.raw)


def _redirected(location: str, received: Received) -> str:
    try:
        return urljoin(location, received.headers.get("location", ""))
    except ValueError:
        return ""


def _bad_address(service: RemoteService) -> CallError:
    return CallError(notices.BAD_ADDRESS(service=service.name, limit=MAX_REDIRECTS), bill=FREE)
