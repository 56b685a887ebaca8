"""Turns HTTP's failures into the client's, and bridges short outages."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

import httpx
from pydantic import BaseModel, ValidationError

from conclave.errors import ApiError, ConclaveError, Unreachable

OUTAGE_PATIENCE_SECONDS = 60
RETRY_SECONDS = 0.5
_TEMPORARY_STATUSES = (502, 503, 504)

M = TypeVar("M", bound=BaseModel)


def open_http(url: str, key: str) -> httpx.Client:
    try:
        address = httpx.URL(url)
    except httpx.InvalidURL:
        address = httpx.URL()
    if address.scheme not in ("http", "https") or not address.host:
        raise ConclaveError("CONCLAVE_URL must be an address such as https://conclave.example.org.")
    if not (key.isascii() and key.isprintable()):
        raise ConclaveError("CONCLAVE_API_KEY holds a character that no key has.")
    return httpx.Client(
        base_url=address,
        headers={"Authorization": f"Bearer {key}"} if key else {},
        timeout=httpx.Timeout(120, connect=10),
        # A proxy cannot reach this machine's own addresses.
        mounts={f"all://{host}": None for host in ("127.0.0.1", "localhost", "[::1]")},
    )


@contextmanager
def reaching(url: str) -> Iterator[None]:
    try:
        yield
    except httpx.RequestError as error:
        raise Unreachable(
            f"Conclave does not answer at {url}: {str(error) or type(error).__name__}"
        ) from error


def checked(response: httpx.Response) -> httpx.Response:
    if response.is_success:
        return response
    response.read()
    try:
        problem = response.json()
        code, detail = str(problem["code"]), str(problem["detail"])
    except (ValueError, KeyError, TypeError):
        code, detail = None, f"{response.url.path} answered {response.status_code}. Check CONCLAVE_URL."
    raise ApiError(response.status_code, code, detail)


def parsed(shape: type[M], data: str | bytes) -> M:
    try:
        return shape.model_validate_json(data)
    except ValidationError as error:
        raise ConclaveError(
            f"The reply is not a {shape.__name__.lower()} that this client can read. "
            "Check CONCLAVE_URL, and that the client and the instance have the same version."
        ) from error


def server_events(response: httpx.Response) -> Iterator[dict[str, bytes]]:
    """Each event's fields. The API writes an event's data on one line."""
    unread = b""
    for chunk in response.iter_bytes():
        *events, unread = (unread + chunk.replace(b"\r", b"")).split(b"\n\n")
        for event in events:
            fields = (line.partition(b": ") for line in event.split(b"\n"))
            yield {name.decode(errors="replace"): value for name, _, value in fields}


class Patience:
    """Lets a loop go round again during an outage, until that outage has lasted too long."""

    def __init__(self) -> None:
        self._since: float | None = None

    def reset(self) -> None:
        self._since = None

    @contextmanager
    def attempt(self) -> Iterator[None]:
        try:
            yield
        except (Unreachable, ApiError) as error:
            self._since = self._since or time.monotonic()
            final = isinstance(error, ApiError) and error.status not in _TEMPORARY_STATUSES
            if final or time.monotonic() - self._since > OUTAGE_PATIENCE_SECONDS:
                raise
            time.sleep(RETRY_SECONDS)
        else:
            self.reset()
