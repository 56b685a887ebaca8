"""Small requests to our own servers, which no proxy setting may divert."""

from contextlib import closing
from http.client import HTTPConnection, HTTPException

from conclave.stack.private import LOOPBACK


def local_get(port: int, path: str, key: str | None = None) -> bytes:
    """Raises `OSError` or `HTTPException` on anything but a 200."""
    with closing(HTTPConnection(LOOPBACK, port, timeout=30)) as connection:
        connection.request("GET", path, headers={"Authorization": f"Bearer {key}"} if key else {})
        response = connection.getresponse()
        if response.status != 200:
            raise HTTPException(f"{path} answered {response.status}")
        return response.read()


def answers(port: int, path: str) -> bool:
    try:
        local_get(port, path)
    except (OSError, HTTPException):
        return False
    return True
