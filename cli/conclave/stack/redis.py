"""A private Redis. It holds only what can be lost, so it writes nothing to disk."""

import socket
from pathlib import Path

from conclave.stack import unprivileged
from conclave.stack.conda import conda_programs
from conclave.stack.private import LOOPBACK, kept_secret, write_private
from conclave.stack.server import Launch, Server

MAJOR_VERSION = 8


class Redis(Server):
    name = "Redis"

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._password = kept_secret(self.folder / "password")
        self.url = f"redis://:{self._password}@{LOOPBACK}:{self.port}/0"

    def prepare(self) -> Launch:
        programs = conda_programs("redis-server", MAJOR_VERSION)
        work = self.folder / "work"
        work.mkdir(mode=0o700, exist_ok=True)
        settings = f'bind {LOOPBACK}\nport {self.port}\nrequirepass {self._password}\nsave ""\n'
        write_private(work / "redis.conf", settings)
        unprivileged.hand_over(work / "redis.conf")
        unprivileged.hand_over(work)
        command = [programs / "redis-server", unprivileged.seen_from_inside(work) / "redis.conf"]
        return Launch(command, work, identity=unprivileged.identity())

    def environment(self) -> dict[str, str]:
        return {"CONCLAVE_REDIS_URL": self.url}

    def is_ready(self) -> bool:
        try:
            with socket.create_connection((LOOPBACK, self.port), timeout=5) as connection:
                connection.sendall(f"AUTH {self._password}\r\n".encode())
                return connection.recv(3) == b"+OK"
        except OSError:
            return False
