"""Carry models, roles, packs and search settings as a JSON file."""

import json
from pathlib import Path
from typing import Annotated

import typer

from conclave.client.transport import parsed
from conclave.files import read_json, write_file
from conclave.instance.guest import connect
from conclave.terminal import show, show_json, tell
from conclave_gateway.audit.log import Entry
from conclave_gateway.configuration.schemas import AppliedConfiguration
from conclave_shared.values import shorten

CONFIG = "/api/v1/admin/config"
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
    write_file(file, (json.dumps(configuration, indent=2, ensure_ascii=False) + "\n").encode())
    tell(f"Wrote {file}.")


@app.command()
def apply(
    file: Annotated[Path, typer.Argument(help="- reads standard input.")],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show what would change.")] = False,
) -> None:
    """Make the instance match a file, wholly or not at all."""
    content, headers = json.dumps(read_json(file)), {"Content-Type": "application/json"}
    with connect() as client:
        reply = client.request("PUT", CONFIG, content=content, headers=headers, params={"dry_run": dry_run})
    entries = parsed(AppliedConfiguration, reply.content).entries
    for entry in entries:
        _show(entry)
    if not entries:
        tell("The instance already matches the file.")
    else:
        tell("Dry run: none of this was applied." if dry_run else "Applied. Runs under way are not affected.")


def _show(entry: Entry) -> None:
    show(f"{entry.action} {entry.subject}".strip(), "bold")
    for change in entry.changes:
        before, after = (json.dumps(value, ensure_ascii=False) for value in (change.before, change.after))
        show(f"  {change.field}: {shorten(before, SHOWN_CHARACTERS)} -> {shorten(after, SHOWN_CHARACTERS)}")
