"""Ports, passwords and files that are this user's alone."""

import os
import secrets
import socket
from pathlib import Path

LOOPBACK = "127.0.0.1"

# Below the ports that systems lend to outgoing connections, so that a stopped server finds its own again.
_PORTS = range(15_000, 32_000)


def free_port() -> int:
    while True:
        port = secrets.choice(_PORTS)
        with socket.socket() as probe:
            try:
                probe.bind((LOOPBACK, port))
            except OSError:
                continue
        return port


def write_private(path: Path, text: str) -> None:
    """Replace the file in one step, readable by its owner only."""
    partial = path.with_name(f"{path.name}.partial")
    with os.fdopen(os.open(partial, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    partial.replace(path)


def kept_secret(path: Path) -> str:
    """Read a secret, generating it the first time."""
    if not path.exists():
        write_private(path, secrets.token_hex(24))
    return path.read_text().strip()
