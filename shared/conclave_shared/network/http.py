"""The one HTTP client that a process shares between all its outside calls."""

from typing import Any

import aiohttp
import httpx
from httpx_aiohttp import HttpxAiohttpClient

CONNECT_TIMEOUT_SECONDS = 10.0
READ_TIMEOUT_SECONDS = 30.0
KEEPALIVE_SECONDS = 30.0

_NEVER_PROXIED = ("all://127.0.0.1", "all://localhost", "all://[::1]")


class _NoCookies(httpx.Cookies):
    def extract_cookies(self, response: httpx.Response) -> None:
        """Keeps none, and is spared reading them."""


class _Client(HttpxAiohttpClient):
    """Mends the transport's errors: all are httpx's own, and ConnectError means that nothing was sent."""

    cookies = _NoCookies()  # type: ignore[override]

    async def send(self, request: httpx.Request, **options: Any) -> httpx.Response:
        try:
            return await super().send(request, **options)
        except httpx.ConnectError as error:
            if isinstance(error.__cause__, aiohttp.ClientConnectorError):
                raise
            raise httpx.ReadError(str(error), request=request) from error
        except (aiohttp.ClientError, aiohttp.http.HttpProcessingError) as error:
            # aiohttp's own message quotes the address, which may hold a secret.
            raise httpx.RemoteProtocolError("the reply is not valid HTTP", request=request) from error


def create_http_client() -> httpx.AsyncClient:
    """httpx on aiohttp's connections, because httpx's own pool stalls the loop at a thousand requests.

    It honours HTTP_PROXY, HTTPS_PROXY and NO_PROXY (loopback is never proxied), SSL_CERT_FILE and
    SSL_CERT_DIR. It follows no redirect, and keeps no cookie since it serves every account.
    The read timeout restarts at each byte: a caller that needs a deadline adds `asyncio.timeout`.
    """
    return _Client(
        verify=httpx.create_ssl_context(),
        limits=httpx.Limits(max_connections=None, keepalive_expiry=KEEPALIVE_SECONDS),
        timeout=httpx.Timeout(READ_TIMEOUT_SECONDS, connect=CONNECT_TIMEOUT_SECONDS),
        mounts=dict.fromkeys(_NEVER_PROXIED),
        headers={"User-Agent": "conclave"},
    )
