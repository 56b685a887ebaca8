"""Writes a council's report and transcript to a folder."""

import os
from datetime import UTC
from pathlib import Path

from conclave.client import Client, Run
from conclave.errors import ConclaveError


def prepare_folder(folder: Path) -> None:
    """Called before anything is paid for."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ConclaveError(f"Cannot create {folder}: {error.strerror}.") from None
    if not os.access(folder, os.W_OK):
        raise ConclaveError(f"Cannot write in {folder}. Choose another folder with --out.")


def write_files(client: Client, run: Run, folder: Path) -> tuple[Path, Path]:
    """The report and the transcript. They replace this run's own earlier files, and never another's."""
    return _write(client, run, folder, "report", "html"), _write(client, run, folder, "transcript", "md")


def _write(client: Client, run: Run, folder: Path, kind: str, extension: str) -> Path:
    content = client.request("GET", f"/api/v1/runs/{run.id}/council/{kind}").content
    file = folder / f"council-{kind}-{run.created_at.astimezone(UTC):%Y%m%d-%H%M%S}.{extension}"
    try:
        if file.exists() and str(run.id).encode() not in file.read_bytes():
            file = file.with_stem(f"{file.stem}-{run.id.hex[-8:]}")
        file.write_bytes(content)
    except OSError as error:
        again = f"conclave council --resume {run.id} --out FOLDER"
        raise ConclaveError(f"Cannot write {file}: {error.strerror}.\nWrite it with: {again}") from None
    return file
