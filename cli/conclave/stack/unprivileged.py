"""Who a server runs as: the current user, or `nobody` in place of root."""

import os
import pwd
from pathlib import Path
from typing import Any

_OWN_WORKING_FOLDER = Path("/proc/self/cwd")


def identity() -> dict[str, Any]:
    """The arguments that make `subprocess` give up root."""
    if os.geteuid() != 0:
        return {}
    nobody = pwd.getpwnam("nobody")
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


def hand_over(file: Path | int) -> None:
    if server := identity():
        os.chown(file, server["user"], server["group"])


def seen_from_inside(folder: Path) -> Path:
    """A path to `folder` for a server started in it, which may not be allowed through its parents."""
    return _OWN_WORKING_FOLDER if identity() and _OWN_WORKING_FOLDER.exists() else folder
