"""Says why a port cannot be used."""

import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager

from conclave.errors import ConclaveError
from conclave.stack.private import LOOPBACK


@contextmanager
def binding(address: str, port: int) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise ConclaveError(f"Cannot listen on {address}:{port}: {cause}. Choose another --port.") from error


def check_free(port: int) -> None:
    """Better known before the downloads than after."""
    with binding(LOOPBACK, port):
        socket.create_server((LOOPBACK, port)).close()
