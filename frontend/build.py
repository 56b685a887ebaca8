"""Build the web app into the gateway's package, unless it is already built from these sources.

    python frontend/build.py           build
    python frontend/build.py --check   check types, lint and run the unit tests instead

The wheel's build hook runs this before any dependency is installed, so it needs only the standard
library, and py-rattler on a machine with no recent Node.
"""

import argparse
import asyncio
import fcntl
import hashlib
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

FRONTEND = Path(__file__).resolve().parent
OUTPUT = FRONTEND.parent / "services/gateway/conclave_gateway/web/static"
FETCHED_NODE = FRONTEND.parent / ".tools/node"
SOURCES = ("index.html", "package-lock.json", "tsconfig.json", "vite.config.ts", "public/**/*", "src/**/*")
NOT_BUNDLED = (".d.ts", ".test.ts", ".test.tsx")


def build() -> None:
    sources = (path for pattern in SOURCES for path in FRONTEND.glob(pattern))
    digest = _digest(path for path in sources if path.is_file() and not path.name.endswith(NOT_BUNDLED))
    stamp = OUTPUT / ".built-from"
    if not _holds(stamp, digest):
        install()
        npm("run", "build")
        stamp.write_text(digest)


def install() -> None:
    digest = _digest([FRONTEND / "package-lock.json"])
    stamp = FRONTEND / "node_modules/.installed-from"
    if not _holds(stamp, digest):
        npm("ci", "--include=dev", "--ignore-scripts")
        stamp.write_text(digest)


def _digest(paths: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in sorted(paths):
        digest.update(f"{path.relative_to(FRONTEND)}\0".encode() + path.read_bytes())
    return digest.hexdigest()


def _holds(stamp: Path, digest: str) -> bool:
    return stamp.exists() and stamp.read_text() == digest


def npm(*arguments: str) -> None:
    environment = {**os.environ, "NPM_CONFIG_LOGLEVEL": "error"}
    if not has_node():
        environment["PATH"] = f"{_fetch_node()}{os.pathsep}{environment.get('PATH', '')}"
    # On stderr, which leaves stdout to whatever command asked for the build.
    if subprocess.run(["npm", *arguments], cwd=FRONTEND, env=environment, stdout=sys.stderr).returncode != 0:
        sys.exit(f"`npm {' '.join(arguments)}` failed in {FRONTEND}; its output is above.")


def has_node() -> bool:
    """Whether PATH has npm and a Node that Vite accepts."""
    if not (shutil.which("node") and shutil.which("npm")):
        return False
    printed = subprocess.run(["node", "--version"], capture_output=True, text=True).stdout
    version = tuple(map(int, re.findall(r"\d+", printed)))
    return (20, 19) <= version < (21,) or version >= (22, 12)


def _fetch_node() -> Path:
    complete = FETCHED_NODE / ".complete"
    if not complete.exists():
        print("Fetching Node from conda-forge to build the web app", file=sys.stderr)
        asyncio.run(_install_node())
        complete.touch()
    return FETCHED_NODE / "bin"


async def _install_node() -> None:
    import rattler

    platform = rattler.VirtualPackage.detect()
    records = await rattler.solve(["conda-forge"], ["nodejs 22.*"], virtual_packages=platform)
    await rattler.install(records, FETCHED_NODE, show_progress=sys.stderr.isatty())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--check", action="store_true")
    checking = parser.parse_args().check
    with Path(__file__).open() as lock:
        # Parallel test workers each ask for the build.
        fcntl.flock(lock, fcntl.LOCK_EX)
        (install if checking else build)()
    if checking:
        npm("run", "check")


if __name__ == "__main__":
    main()
