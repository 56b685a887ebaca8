"""A private PostgreSQL."""

import secrets
import signal
import subprocess
import tempfile
from pathlib import Path

import psycopg
from psycopg import sql

from conclave.errors import ConclaveError
from conclave.stack import unprivileged
from conclave.stack.cache import build_once
from conclave.stack.conda import conda_programs
from conclave.stack.private import LOOPBACK, kept_secret
from conclave.stack.server import Launch, Server, bare_environment

# Another major version cannot read the data folder.
MAJOR_VERSION = 18
_USER = "conclave"
_FAST_SHUTDOWN = signal.SIGINT


class Postgres(Server):
    """With `durable=False`, for tests, writes survive a restart but not a power cut."""

    name = "PostgreSQL"

    def __init__(self, folder: Path, *, durable: bool = True) -> None:
        super().__init__(folder)
        self._durable = durable
        self._password = kept_secret(self.folder / "password")
        self.url = self._url_of("postgres")

    def create_database(self) -> str:
        """Return the URL of a new, empty database."""
        name = f"conclave_{secrets.token_hex(6)}"
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(sql.SQL("CREATE DATABASE {}").format(sql.Identifier(name)))
        return self._url_of(name)

    def prepare(self) -> Launch:
        programs = conda_programs("postgresql", MAJOR_VERSION)
        data = build_once(self.folder / "data", lambda empty: self._initialise(programs, empty))
        settings = {
            "listen_addresses": LOOPBACK,
            "port": self.port,
            "unix_socket_directories": "",
            "max_connections": 200,
            "timezone": "UTC",
            "fsync": "on" if self._durable else "off",
        }
        options = [f"--{name}={value}" for name, value in settings.items()]
        command = [str(programs / "postgres"), "-D", str(unprivileged.seen_from_inside(data)), *options]
        return Launch(command, data, identity=unprivileged.identity(), stop_signal=_FAST_SHUTDOWN)

    def environment(self) -> dict[str, str]:
        return {"CONCLAVE_DATABASE_URL": self.url}

    def is_ready(self) -> bool:
        try:
            psycopg.connect(self.url, connect_timeout=5).close()
        except psycopg.OperationalError:
            return False
        return True

    def _url_of(self, database: str) -> str:
        return f"postgresql://{_USER}:{self._password}@{LOOPBACK}:{self.port}/{database}?sslmode=disable"

    def _initialise(self, programs: Path, data: Path) -> None:
        options = [
            f"--pgdata={unprivileged.seen_from_inside(data)}",
            f"--username={_USER}",
            "--pwfile=/dev/stdin",
            "--auth=scram-sha-256",
            "--encoding=UTF8",
            "--locale-provider=builtin",
            "--builtin-locale=C.UTF-8",
            *([] if self._durable else ["--no-sync"]),
        ]
        with tempfile.TemporaryFile("w+", dir=self.folder) as password:
            password.write(self._password)
            password.seek(0)
            unprivileged.hand_over(password.fileno())
            unprivileged.hand_over(data)
            initdb = subprocess.run(
                [programs / "initdb", *options],
                cwd=data,
                env=bare_environment() | {"TZ": "UTC"},
                stdin=password,
                capture_output=True,
                text=True,
                **unprivileged.identity(),
            )
        if initdb.returncode != 0:
            raise ConclaveError(f"PostgreSQL could not create its data in {self.folder}:\n{initdb.stderr}")
