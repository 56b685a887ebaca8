"""Keep documents in libraries: fill them from a folder, search them and share them."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option

from conclave.client import Client, Library
from conclave.errors import ConclaveError
from conclave.instance.guest import connect
from conclave.report import one_line
from conclave.terminal import confirm, show, show_json, tell

FAULTS_SHOWN = 20

Name = Annotated[str, Argument(help="The library's name, or its id.")]
AsJson = Annotated[bool, Option("--json", help="Print JSON.")]
Yes = Annotated[bool, Option("--yes", "-y", help="Do not ask.")]

app = typer.Typer()


@app.command()
def sync(
    name: Name,
    folder: Annotated[Path, Argument(exists=True, file_okay=False)],
    delete: Annotated[bool, Option("--delete", help="Remove what the folder no longer has.")] = False,
) -> None:
    """Send a folder's new and changed files, and wait until they can be searched. Creates the library."""
    with connect(builtin_model=False) as client:
        library = _to_fill(client, name)
        synced = client.libraries.sync(
            library.id,
            folder,
            delete=delete,
            on_sent=lambda sent, total: tell(f"· Sent {sent} of {total}", "dim"),
        )
        _list_faults("Skipped", synced.skipped)
        library = client.libraries.wait(
            library.id, lambda now: tell(f"· Still reading {now.processing}", "dim")
        )
        refused = client.libraries.refused(library.id) if library.refused else ()
        _list_faults("Refused", {next(iter(each.paths), each.name): each.reason or "" for each in refused})
    removed = f", {len(synced.absent)} removed" if delete else ""
    show(
        f"{len(synced.sent)} sent, {len(synced.unchanged)} unchanged, {len(synced.skipped)} skipped{removed}."
    )
    show(_summary(library))
    if synced.absent and not delete:
        tell(f"Files that the folder does not have: {len(synced.absent)}. --delete removes them.")


@app.command("list")
def list_libraries(as_json: AsJson = False) -> None:
    """Your libraries, and those shared with you."""
    with connect(builtin_model=False) as client:
        libraries = client.libraries.all()
    if as_json:
        show_json([each.model_dump(mode="json") for each in libraries])
        return
    for each in libraries:
        show(
            _summary(each)
            + ("" if each.role == "owner" else f" From {each.owner}, as {each.role}: {each.id}")
        )
    if not libraries:
        tell("No library yet. Make one with `conclave library sync NAME FOLDER`.")


@app.command()
def search(
    name: Name, query: str, limit: Annotated[int, Option(min=1, max=100)] = 10, as_json: AsJson = False
) -> None:
    """Find the documents that best match a query, each at its best page."""
    with connect(builtin_model=False) as client:
        found = client.libraries.search(client.libraries.find(name).id, query, limit)
    if as_json:
        show_json(found.model_dump(mode="json"))
        return
    for hit in found.hits:
        show(f"{hit.name}, p. {hit.page}", "bold")
        show(f"  {one_line(hit.snippet)}")
    way = "words and meaning" if found.hybrid else "words"
    tell(f"Searched by {way}: {found.searched}. Shown: {len(found.hits)}.", "dim")


@app.command()
def share(
    name: Name,
    who: Annotated[str, Argument(help="An account's e-mail address, or `everyone`.")],
    role: Annotated[Literal["reader", "editor", "none"], Option(help="`none` withdraws it.")] = "reader",
) -> None:
    """Share a library of yours."""
    with connect(builtin_model=False) as client:
        library = client.libraries.find(name)
        client.libraries.share(
            library.id, None if who == "everyone" else who, None if role == "none" else role
        )
    show(f"“{library.name}”, for {who}: {role}.")


@app.command()
def embed(name: Name, yes: Yes = False) -> None:
    """Have a library searched by meaning too. Shows the cost and the destination first."""
    with connect(builtin_model=False) as client:
        library = client.libraries.find(name)
        quote = client.libraries.quote(library.id)
        if not quote.documents:
            show("Every document can already be searched by meaning.")
            return
        cost = "unknown" if quote.estimated_cost_usd is None else f"about ${quote.estimated_cost_usd:.4f}"
        if quote.failure:
            tell(f"The last attempt stopped: {quote.failure}", "yellow")
        show(f"Documents to send to {quote.destination}, for {quote.model}: {quote.documents}. Cost: {cost}.")
        _agree("Send them?", yes=yes)
        client.libraries.embed(library.id, quote)
    show("Started. It goes on while the instance runs.")


@app.command("delete")
def delete_library(name: Name, yes: Yes = False) -> None:
    """Delete a library of yours, with its documents."""
    with connect(builtin_model=False) as client:
        library = client.libraries.find(name)
        _agree(f"{_summary(library)} Delete it for good?", yes=yes)
        client.libraries.delete(library.id)
    show(f"Deleted “{library.name}”.")


def _to_fill(client: Client, name: str) -> Library:
    """Files never go to somebody else's library because it happens to have the name given."""
    if not (named := client.libraries.named(name)):
        return client.libraries.create(name)
    if (library := named[0]).role == "owner" or name.strip().lower() == str(library.id):
        return library
    raise ConclaveError(
        f"“{library.name}” belongs to {library.owner}. To fill it, give its id: {library.id}. "
        "For a library of your own, choose another name."
    )


def _agree(question: str, *, yes: bool) -> None:
    if not (yes or confirm(question)):
        raise ConclaveError("Nothing was done. Add --yes to agree without being asked.")


def _summary(library: Library) -> str:
    reading = f", {library.processing} being read" if library.processing else ""
    return f"“{library.name}”: {library.ready} ready, {library.refused} refused{reading}."


def _list_faults(title: str, reasons: Mapping[str, str]) -> None:
    for path, reason in list(reasons.items())[:FAULTS_SHOWN]:
        tell(one_line(f"{title} {path}: {reason}"), "yellow")
    if len(reasons) > FAULTS_SHOWN:
        tell(f"{title}: {len(reasons) - FAULTS_SHOWN} more.", "yellow")
