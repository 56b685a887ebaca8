"""Answers what no route has claimed: a file of the app, or its page, which does its own routing."""

import re
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.responses import PlainTextResponse
from starlette.concurrency import run_in_threadpool
from starlette.types import Receive, Scope, Send

from conclave_gateway.web.files import File, find

BUILT_APP = Path(__file__).with_name("static")
API_ROOTS = frozenset({"api", "v1", "mcp", ".well-known"})
CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
NOT_BUILT = "The web app is not built. In the repository, run: python frontend/build.py\n"

_HEADERS = {
    "Content-Security-Policy": CONTENT_SECURITY_POLICY,
    "Cross-Origin-Opener-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "Vary": "Accept-Encoding",
    "X-Content-Type-Options": "nosniff",
}
_ACCEPTS_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))")


def serve_web_app(app: FastAPI, folder: Path = BUILT_APP) -> None:
    """As the router's last resort rather than a route, so that the API keeps its own 404 and 405."""
    not_found = app.router.default

    async def last_resort(scope: Scope, receive: Receive, send: Send) -> None:
        readable = scope["type"] == "http" and scope["method"] in ("GET", "HEAD")
        response = await run_in_threadpool(_answer, Request(scope), folder) if readable else None
        await (response or not_found)(scope, receive, send)

    app.router.default = last_resort


def _answer(request: Request, folder: Path) -> Response | None:
    name = request.scope["path"].removeprefix("/")
    root = name.partition("/")[0]
    if root in API_ROOTS:
        return None
    if file := find(folder, name):
        # An asset's name holds a digest of its content.
        return _send(file, request, "public, max-age=31536000, immutable" if root == "assets" else "no-cache")
    if root == "assets" or "." in root:
        return None
    page = find(folder, "index.html")
    return _send(page, request, "no-cache") if page else PlainTextResponse(NOT_BUILT, 503)


def _send(file: File, request: Request, caching: str) -> Response:
    headers = {**_HEADERS, "Cache-Control": caching, "ETag": file.etag}
    if file.etag in request.headers.get("If-None-Match", ""):
        return Response(status_code=304, headers=headers)
    if file.gzipped and _ACCEPTS_GZIP.search(request.headers.get("Accept-Encoding", "")):
        return Response(file.gzipped, 200, {**headers, "Content-Encoding": "gzip"}, file.media_type)
    return Response(file.body, 200, headers, file.media_type)
