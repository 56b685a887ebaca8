"""The built app's files, compressed once and kept in memory."""

import gzip
import hashlib
import mimetypes
import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

# No segment starts with a dot, so no name can leave the folder or reach a hidden file.
_FILE_NAME = re.compile(r"(assets/)?[\w-][\w.-]{0,200}", re.ASCII)
# The system's table is not to be trusted with these: a wrong type makes browsers refuse a module.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".woff2": "font/woff2"}


@dataclass(frozen=True)
class File:
    body: bytes
    gzipped: bytes | None
    """None for a format that is already compressed."""
    media_type: str
    etag: str


def find(folder: Path, name: str) -> File | None:
    path = folder / name
    if not _FILE_NAME.fullmatch(name) or not path.is_file():
        return None
    return _read(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=512)
def _read(path: Path, _modified: int) -> File:
    body = path.read_bytes()
    return File(
        body=body,
        gzipped=None if path.suffix == ".woff2" else gzip.compress(body, mtime=0),
        media_type=_MEDIA_TYPES.get(path.suffix) or mimetypes.guess_type(path)[0] or "text/plain",
        etag=f'W/"{hashlib.sha256(body).hexdigest()[:20]}"',
    )
