"""Compares a folder with what a library holds, and packs the difference."""

import hashlib
import io
import os
import zipfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NoReturn

from conclave.errors import ConclaveError
from conclave_gateway.libraries.archive import tidy_path
from conclave_gateway.problems import Refusal
from conclave_shared.documents.files import EXTENSIONS, MAX_FILE_BYTES, MAX_FILE_MEGABYTES, extension_of
from conclave_shared.documents.libraries import in_batches, is_clutter

FILES_AN_ARCHIVE = 1_000


@dataclass
class Synced:
    """Paths, from the folder."""

    sent: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)
    skipped: dict[str, str] = field(default_factory=dict)
    """Each with the reason. What the library holds under such a path is left alone."""
    absent: list[str] = field(default_factory=list)
    """In the library, and not in the folder."""


def compare(folder: Path, held: Mapping[str, str | None]) -> tuple[Synced, dict[str, Path]]:
    """`held` gives each path's SHA-256. Also returns the files to send."""
    synced, files = Synced(), {}
    for file in _walk(folder):
        path = os.fsencode(file.relative_to(folder).as_posix()).decode(errors="replace")
        try:
            path = tidy_path(path)
            if reason := _why_not(file):
                synced.skipped[path] = reason
            elif hashlib.sha256(file.read_bytes()).hexdigest() == held.get(path):
                synced.unchanged.append(path)
            else:
                files[path] = file
        except OSError as error:
            synced.skipped[path] = str(error.strerror)
        except Refusal as refusal:
            synced.skipped[path] = refusal.cause.message
    synced.sent = list(files)
    synced.absent = sorted(set(held).difference(files, synced.unchanged, synced.skipped))
    return synced, files


def archives(files: Mapping[str, Path]) -> Iterator[tuple[int, bytes]]:
    """Zips of a bounded size, each with its count of files."""
    try:
        for paths in in_batches(
            {path: file.stat().st_size for path, file in files.items()}, FILES_AN_ARCHIVE
        ):
            buffer = io.BytesIO()
            with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
                for path in paths:
                    archive.writestr(path, files[path].read_bytes())
            yield len(paths), buffer.getvalue()
    except OSError as error:
        _unreadable(error)


def _walk(folder: Path) -> Iterator[Path]:
    """A folder that cannot be listed is an error: its files would otherwise look deleted."""
    for parent, folders, names in os.walk(folder, onerror=_unreadable):
        folders[:] = sorted(name for name in folders if not is_clutter(name))
        linked = (name for name in folders if Path(parent, name).is_symlink())
        yield from (Path(parent, name) for name in sorted([*names, *linked]) if not is_clutter(name))


def _why_not(file: Path) -> str | None:
    if file.is_symlink() or not file.is_file():
        return "a link, or not an ordinary file"
    if extension_of(file.name) not in ("", *EXTENSIONS):
        return "not a format that Conclave reads"
    return f"larger than {MAX_FILE_MEGABYTES} MB" if file.stat().st_size > MAX_FILE_BYTES else None


def _unreadable(error: OSError) -> NoReturn:
    raise ConclaveError(f"Cannot read {error.filename}: {error.strerror}.") from error
