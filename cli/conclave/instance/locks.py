"""File locks, which the kernel releases however their holder ends."""

import fcntl
from typing import IO


def try_lock(file: IO[str]) -> bool:
    """Take the exclusive lock if it is free. A shared lock held through `file` is given up either way."""
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        fcntl.flock(file, fcntl.LOCK_UN)
        return False
    return True


def lock(file: IO[str]) -> None:
    fcntl.flock(file, fcntl.LOCK_EX)


def share(file: IO[str]) -> None:
    fcntl.flock(file, fcntl.LOCK_SH)
