"""Files that the user names on the command line. Every fault names the file."""

import sys
from pathlib import Path

from conclave.errors import ConclaveError
from conclave_gateway import json_files
from conclave_gateway.body_limit import MAX_BODY_MEGABYTES
from conclave_gateway.problems import Refusal

MAX_JSON_BYTES = MAX_BODY_MEGABYTES * 1_000_000


def read_json(file: Path) -> object:
    """As the gateway reads an upload, and no larger than a request. `-` is stdin."""
    try:
        with sys.stdin.buffer if str(file) == "-" else file.open("rb") as stream:
            content = stream.read(MAX_JSON_BYTES + 1)
        if len(content) > MAX_JSON_BYTES:
            raise ConclaveError(f"{file} is larger than {MAX_BODY_MEGABYTES} MB.")
        return json_files.read_json(content)
    except OSError as error:
        raise ConclaveError(f"Cannot read {file}: {error.strerror}.") from error
    except Refusal as refusal:
        raise ConclaveError(f"{file}: {refusal}") from None


def write_file(file: Path, content: bytes) -> None:
    try:
        file.write_bytes(content)
    except OSError as error:
        raise ConclaveError(f"Cannot write {file}: {error.strerror}.") from error
