"""Takes the files out of a zip. It is judged on its table of contents, before anything is expanded."""

import hashlib
import re
import stat
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import IO

from conclave_gateway.documents.notices import TOO_LARGE
from conclave_gateway.documents.upload import tidy_name
from conclave_gateway.libraries import notices
from conclave_gateway.problems import Refusal
from conclave_shared.documents.files import MAX_FILE_BYTES, MAX_FILE_MEGABYTES
from conclave_shared.documents.libraries import MAX_LIBRARY_DOCUMENTS, in_batches, is_clutter
from conclave_shared.values import shorten
from conclave_shared.values.diagnostics import Diagnostic

MEGABYTE = 2**20
MAX_EXPANDED_MEGABYTES = 2_000
MAX_RATIO = 100
ANY_RATIO_MEGABYTES = 100
"""An archive may expand to this much however small it is, since tables and logs compress very well."""
MAX_CONTENTS_MEGABYTES = 24
MAX_PATH_CHARACTERS = 600

_UTF8_NAME = 0x800
_BOUNDED = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
"""The methods that `zipfile` expands no further than it is asked to."""
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, OverflowError, RuntimeError, ValueError)


@dataclass(frozen=True)
class File:
    path: str
    data: bytes = b""
    refusal: Diagnostic | None = None

    @cached_property
    def digest(self) -> str | None:
        return None if self.refusal else hashlib.sha256(self.data).hexdigest()


class Archive:
    """Its methods block. Raises Refusal."""

    def __init__(self, file: IO[bytes], size_bytes: int) -> None:
        try:
            self._zip = zipfile.ZipFile(_Bounded(file))
        except _DAMAGE:
            raise Refusal(422, notices.NOT_A_ZIP(), field="file") from None
        _check_expansion(self._zip.infolist(), size_bytes)
        names = ((_name(entry), entry) for entry in self._zip.infolist())
        entries = {tidy_path(name): entry for name, entry in names if not name.endswith(("/", "\\"))}
        self._entries = {path: entry for path, entry in entries.items() if not is_clutter(path)}
        if not self._entries:
            raise Refusal(422, notices.EMPTY_ARCHIVE(), field="file")

    @property
    def paths(self) -> list[str]:
        return list(self._entries)

    def batches(self) -> Iterator[list[File]]:
        for paths in in_batches({path: entry.file_size for path, entry in self._entries.items()}):
            yield [self._file(path, self._entries[path]) for path in paths]

    def _file(self, path: str, entry: zipfile.ZipInfo) -> File:
        if entry.file_size > MAX_FILE_BYTES:
            return File(path, refusal=TOO_LARGE(megabytes=MAX_FILE_MEGABYTES))
        if entry.compress_type not in _BOUNDED or stat.S_ISLNK(entry.external_attr >> 16):
            return File(path, refusal=notices.ENTRY_UNREADABLE())
        try:
            with self._zip.open(entry) as opened:
                return File(path, b"".join(iter(lambda: opened.read(MEGABYTE), b"")))
        except _DAMAGE:
            return File(path, refusal=notices.ENTRY_UNREADABLE())


def tidy_path(sent: str) -> str:
    """Folders between slashes, then the name. Raises Refusal."""
    parts = re.split(r"[/\\]", sent)
    if ".." in parts or re.match(r"[/\\]|[A-Za-z]:[/\\]", sent):
        raise Refusal(422, notices.PATH_OUTSIDE(path=shorten(sent, 200)), field="file")
    path = "/".join(tidy_name(part) for part in parts if part not in ("", ".")) or tidy_name("")
    if len(path) > MAX_PATH_CHARACTERS:
        cause = notices.PATH_TOO_LONG(path=shorten(path, 200), limit=MAX_PATH_CHARACTERS)
        raise Refusal(422, cause, field="file")
    return path


def _check_expansion(entries: Sequence[zipfile.ZipInfo], size_bytes: int) -> None:
    limit = min(MAX_EXPANDED_MEGABYTES, max(ANY_RATIO_MEGABYTES, MAX_RATIO * size_bytes // MEGABYTE))
    if (expanded := sum(entry.file_size for entry in entries)) > limit * MEGABYTE:
        raise Refusal(413, notices.BOMB(megabytes=-(-expanded // MEGABYTE), limit=limit), field="file")


def _name(entry: zipfile.ZipInfo) -> str:
    """macOS writes UTF-8 without saying so, and Windows its console's code page."""
    if entry.flag_bits & _UTF8_NAME:
        return entry.filename
    written = entry.orig_filename.encode("cp437")
    try:
        return written.decode()
    except UnicodeDecodeError:
        return written.decode("cp850")


class _Bounded:
    """`zipfile` reads the table of contents in one go, and makes an object of each line of it."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self.seek, self.tell, self.seekable = file.seek, file.tell, file.seekable

    def read(self, size: int = -1, /) -> bytes:
        if size > MAX_CONTENTS_MEGABYTES * MEGABYTE:
            raise Refusal(413, notices.FULL(limit=MAX_LIBRARY_DOCUMENTS), field="file")
        return self._file.read(size)
