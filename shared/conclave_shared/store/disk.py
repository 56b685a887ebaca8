"""Tells a full disk from the other reasons for which the database fails."""

import errno
import os
import shutil
from contextlib import suppress

from psycopg.errors import DiskFull

LEAST_FREE_BYTES = 32 * 2**20
"""PostgreSQL writes its log in files of 16 MiB."""


def disk_is_full(error: BaseException) -> bool:
    """A server that has stopped cannot say why, so the local stack's own folder is looked at too."""
    if isinstance(error, DiskFull) or getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT):
        return True
    with suppress(KeyError, OSError):
        return shutil.disk_usage(os.environ["CONCLAVE_HOME"]).free < LEAST_FREE_BYTES
    return False
