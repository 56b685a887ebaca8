"""The data folder, and the record through which commands find the instance that uses it."""

import json
import os
import time
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import IO

import platformdirs
import psutil

from conclave.errors import ConclaveError
from conclave.instance.locks import try_lock
from conclave.stack.private import kept_secret, write_private

POLL_SECONDS = 0.05


@dataclass(frozen=True)
class Instance:
    """A `temporary` one was started by commands that needed it, and ends with the last of them."""

    url: str
    temporary: bool
    api_key: str = field(repr=False)
    database_url: str = field(repr=False)
    had_models: bool
    """Whether a model was active when it started."""
    pid: int
    first_admin_link: str | None = field(default=None, repr=False)
    without_model: bool = False
    """It has no model server, since the command that started it needed none."""

    @property
    def is_running(self) -> bool:
        try:
            return psutil.Process(self.pid).status() != psutil.STATUS_ZOMBIE
        except psutil.Error:
            return False


class Home:
    def __init__(self) -> None:
        named = os.environ.get("CONCLAVE_HOME")
        self.folder = Path(named or platformdirs.user_data_path("conclave")).expanduser().absolute()
        self.log = self.folder / "conclave.log"
        self._record = self.folder / "instance.json"

    def host_lock(self) -> IO[str]:
        """Held by whichever process runs this folder's servers."""
        return self._open("host.lock")

    def guest_lock(self) -> IO[str]:
        """Shared by the commands that are using the instance."""
        return self._open("guests.lock")

    def find_or_claim(self, host_lock: IO[str]) -> Instance | None:
        """Return the instance, waiting for one that is starting; or None, holding the lock to start one."""
        while not try_lock(host_lock):
            if instance := self.running_instance():
                return instance
            time.sleep(POLL_SECONDS)
        self.withdraw()
        return None

    def running_instance(self) -> Instance | None:
        try:
            instance = Instance(**json.loads(self._record.read_bytes()))
        except (OSError, ValueError, TypeError):
            return None
        return instance if instance.is_running else None

    def publish(self, instance: Instance) -> None:
        write_private(self._record, json.dumps(asdict(instance)))

    def withdraw(self) -> None:
        self._record.unlink(missing_ok=True)

    def admin_key(self) -> str:
        return os.environ.get("CONCLAVE_ADMIN_KEY", "").strip() or kept_secret(self.folder / "admin.key")

    def _open(self, name: str) -> IO[str]:
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            return (self.folder / name).open("a")
        except OSError as error:
            raise ConclaveError(
                f"Cannot write in {self.folder}: {error.strerror}. Set CONCLAVE_HOME to a folder of yours."
            ) from error
