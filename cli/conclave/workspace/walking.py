"""Lists a folder's files, without those that are hidden, ignored, linked or installed."""

import os
import subprocess
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pathspec import GitIgnoreSpec

from conclave_shared.text.decoding import decode

IGNORE_FILES = (".gitignore", ".ignore", ".conclaveignore")

_INSTALLED = frozenset({"node_modules", "site-packages", "vendor", "venv", "__pycache__"})


class _Rules(NamedTuple):
    folder: Path
    spec: GitIgnoreSpec


def walk(root: Path) -> Iterator[Path]:
    """Nearest first, so a scan that runs out of time has missed only the deepest. Yields folders too."""
    with suppress(OSError):
        waiting = deque([(root, _inherited(root))])
        while waiting:
            folder, above = waiting.popleft()
            # A folder whose ignore file cannot be read is left out whole.
            with suppress(OSError), os.scandir(folder) as entries:
                rules = [*above, *_rules_in(folder)]
                for entry in sorted(entries, key=lambda entry: entry.name):
                    if not _is_wanted(entry, rules):
                        continue
                    if entry.is_dir():
                        waiting.append((Path(entry), rules))
                    yield Path(entry)


def _is_wanted(entry: os.DirEntry[str], rules: Sequence[_Rules]) -> bool:
    is_folder = entry.is_dir(follow_symlinks=False)
    if entry.name.startswith(".") or entry.name in _INSTALLED:
        return False
    return (is_folder or entry.is_file(follow_symlinks=False)) and not _ignores(rules, Path(entry), is_folder)


def _ignores(rules: Sequence[_Rules], path: Path, is_folder: bool) -> bool:
    """The nearest file that speaks of the path decides. Case is folded, as git does on macOS and Windows."""
    for folder, spec in reversed(rules):
        relative = path.relative_to(folder).as_posix().lower() + ("/" if is_folder else "")
        if (ignored := spec.check_file(relative).include) is not None:
            return ignored
    return False


def _inherited(root: Path) -> list[_Rules]:
    """The user's own rules, the repository's, and those of its folders above `root`."""
    top = next((folder for folder in (root, *root.parents) if (folder / ".git").exists()), root)
    personal = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config", "git", "ignore")
    files = (
        _ask_git(top, "config", "--path", "core.excludesFile") or personal,
        _ask_git(top, "rev-parse", "--git-path", "info/exclude") or ".git/info/exclude",
    )
    between = [folder for folder in reversed(root.parents) if folder.is_relative_to(top)]
    rules = [_read(top, top / file) for file in files if (top / file).is_file()]
    return [*rules, *(each for folder in between for each in _rules_in(folder))]


def _rules_in(folder: Path) -> list[_Rules]:
    return [_read(folder, folder / name) for name in IGNORE_FILES if (folder / name).is_file()]


def _read(folder: Path, file: Path) -> _Rules:
    lines = decode(file.read_bytes()).lower().splitlines()
    return _Rules(folder, GitIgnoreSpec.from_lines(filter(_is_pattern, lines)))


def _is_pattern(line: str) -> bool:
    """Git skips a malformed line; pathspec would refuse the file."""
    try:
        GitIgnoreSpec.from_lines([line])
    except ValueError:
        return False
    return True


def _ask_git(folder: Path, *arguments: str) -> str:
    try:
        asked = subprocess.run(["git", *arguments], cwd=folder, capture_output=True, timeout=2, check=True)
    except (OSError, subprocess.SubprocessError):
        return ""
    return os.fsdecode(asked.stdout).strip()
