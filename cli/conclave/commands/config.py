"""Carry models, roles, packs and search settings as a JSON file."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from conclave.client.transport import parsed
from conclave.errors import ConclaveError
from conclave.instance.guest import connect
from conclave.terminal import show, show_json, tell
from conclave_gateway.audit.log import Entry
from conclave_gateway.body_limit import MAX_BODY_MEGABYTES
from conclave_gateway.configuration.schemas import AppliedConfiguration
from conclave_gateway.packs.files import read_json
from conclave_gateway.problems import Refusal
from conclave_shared.values import shorten

CONFIG = "/api/v1/admin/config"
MAX_FILE_BYTES = MAX_BODY_MEGABYTES * 1_000_000
SHOWN_CHARACTERS = 100

app = typer.Typer()


@app.command()
def export(file: Annotated[Path | None, typer.Argument(help="By default, standard output.")] = None) -> None:
    """Write the instance's configuration, which holds no secret."""
    with connect() as client:
        configuration = client.request("GET", CONFIG).json()
    if file is None or str(file) == "-":
        show_json(configuration)
        return
    try:
        file.write_text(json.dumps(configuration, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")
    except OSError as error:
        raise ConclaveError(f"Cannot write {file}: {error.strerror}.") from error
    tell(f"Wrote {file}.")


@app.command()
def apply(
    file: Annotated[Path, typer.Argument(help="- reads standard input.")],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show what would change.")] = False,
) -> None:
    """Make the instance match a file, wholly or not at all."""
    content, headers = json.dumps(_read(file)), {"Content-Type": "application/json"}
    with connect() as client:
        reply = client.request("PUT", CONFIG, content=content, headers=headers, params={"dry_run": dry_run})
    entries = parsed(AppliedConfiguration, reply.content).entries
    for entry in entries:
        _show(entry)
    if not entries:
        tell("The instance already matches the file.")
    else:
        tell("Dry run: none of this was applied." if dry_run else "Applied. Runs under way are not affected.")


def _read(file: Path) -> object:
    try:
        with sys.stdin.buffer if str(file) == "-" else file.open("rb") as stream:
            content = stream.read(MAX_FILE_BYTES + 1)
        if len(content) > MAX_FILE_BYTES:
            raise ConclaveError(f"{file} is larger than {MAX_BODY_MEGABYTES} MB.")
        return read_json(content)
    except OSError as error:
        raise ConclaveError(f"Cannot read {file}: {error.strerror}.") from error
    except Refusal as refusal:
        raise ConclaveError(f"{file}: {refusal}") from None


def _show(entry: Entry) -> None:
    show(f"{entry.action} {entry.subject}".strip(), "bold")
    for change in entry.changes:
        before, after = (json.dumps(value, ensure_ascii=False) for value in (change.before, change.after))
        show(f"  {change.field}: {shorten(before, SHOWN_CHARACTERS)} -> {shorten(after, SHOWN_CHARACTERS)}")
