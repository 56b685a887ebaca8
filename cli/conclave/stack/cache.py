"""Downloads, kept per user and shared by all of that user's instances."""

import glob
import os
import secrets
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

import platformdirs
from filelock import FileLock


def cache_folder() -> Path:
    return platformdirs.user_cache_path("conclave")


def programs_folder() -> Path:
    """Root's servers run as an unprivileged user, who cannot enter root's home."""
    if os.geteuid() != 0:
        return cache_folder() / "programs"
    shared = platformdirs.site_cache_path("conclave")
    for folder in (shared, shared / "programs"):
        if not folder.exists():
            folder.mkdir(parents=True, exist_ok=True)
            folder.chmod(0o755)
    return shared / "programs"


def build_once(target: Path, build: Callable[[Path], None]) -> Path:
    """Have `build` fill a folder, then rename it to `target`, which is thus either complete or absent."""
    if target.exists():
        return target
    target.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(target.with_name(f"{target.name}.lock")):
        if not target.exists():
            for abandoned in target.parent.glob(f"{glob.escape(target.name)}.partial-*"):
                shutil.rmtree(abandoned, ignore_errors=True)
            # A name of its own, since the installer of a killed command may still be writing to the last.
            partial = target.with_name(f"{target.name}.partial-{secrets.token_hex(4)}")
            partial.mkdir()
            build(partial)
            partial.rename(target)
    return target


def announce(step: str) -> None:
    """Explain a wait on stderr, which leaves stdout to the answer."""
    print(step, file=sys.stderr, flush=True)
