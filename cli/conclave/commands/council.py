"""Put a decision to five advisers, and write their report."""

import sys
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated
from uuid import UUID

import typer
from typer import Argument, Option

from conclave import flags
from conclave.client import Client, Run, RunOptions
from conclave.council_files import prepare_folder, write_files
from conclave.errors import ApiError, ConclaveError
from conclave.instance.guest import connect
from conclave.launching import checked_question, library_ids, require_success, resumed, upload
from conclave.progress import follow
from conclave.report import show_run
from conclave.terminal import console, tell
from conclave.workspace.offer import offer_files
from conclave_shared.runs.council import Framing
from conclave_shared.runs.request import Depth, Plainness

FRAMING_SECONDS = 180


def command(
    question: Annotated[str | None, Argument(help="The decision, or - to read it from stdin.")] = None,
    files: flags.Files = None,
    libraries: flags.Libraries = None,
    no_scan: Annotated[bool, Option("--no-scan", help="Look for no context in this folder.")] = False,
    yes: Annotated[
        bool, Option("--yes", "-y", help="Ask nothing: accept the files found and the proposed models.")
    ] = False,
    no_open: Annotated[bool, Option("--no-open", help="Do not open the report in a browser.")] = False,
    out: Annotated[Path, Option(metavar="DIR", file_okay=False, help="Where to write both files.")] = Path(),
    clarification: Annotated[str | None, Option(help="Details that the question lacks.")] = None,
    criteria: Annotated[
        list[str] | None,
        Option("--criterion", "-c", metavar="TEXT", help="What the verdict must satisfy. Repeatable."),
    ] = None,
    grounding: flags.Search = None,
    plainness: Annotated[Plainness | None, Option(help="Who the verdict is written for.")] = None,
    depth: Annotated[Depth | None, Option(help="With a dossier, the chair also writes at length.")] = None,
    method: flags.DossierMethod = None,
    pack: flags.Pack = None,
    max_cost_usd: flags.MaxCost = None,
    resume: Annotated[UUID | None, Option(help="Go on with this council, or write its files again.")] = None,
    as_json: flags.RunAsJson = False,
    verbose: flags.Verbose = False,
) -> None:
    options = RunOptions(
        clarification=clarification,
        criteria=criteria or None,
        grounding=grounding,
        plainness=plainness,
        depth=depth,
        method=method,
        pack=pack,
        max_cost_usd=max_cost_usd,
    )
    if resume and (question or files or libraries or any(options.values())):
        raise typer.BadParameter("a run keeps its question and options.", param_hint="--resume")
    question = "" if resume else checked_question(question, options)
    prepare_folder(out)
    found = [] if resume or no_scan else offer_files(question, files or [], yes=yes)
    with connect(yes=yes) as client:
        if resume:
            run = _resumed_council(client, resume)
        else:
            options["library_ids"] = library_ids(client, libraries)
            options["document_ids"] = [*(upload(client, file) for file in files or []), *_sent(client, found)]
            if not (yes or clarification) and sys.stdin.isatty():
                options["clarification"] = _clarification(client, question, options)
            options["mode"] = "council"
            run = client.start(question, **options)
        written = _finish(client, follow(client, run, "council"), out, as_json=as_json, verbose=verbose)
    if written and not no_open:
        webbrowser.open(written.resolve().as_uri())


def _resumed_council(client: Client, run_id: UUID) -> Run:
    if (mode := client.get(run_id).mode) != "council":
        raise ConclaveError(f"Run {run_id} is not a council: its mode is {mode}.")
    return resumed(client, run_id)


def _sent(client: Client, found: list[Path]) -> list[UUID]:
    """A file that the user did not name is no reason to give up."""
    sent = []
    for file in found:
        try:
            sent.append(upload(client, file))
        except ConclaveError as error:
            tell(f"  Left out: {error}", "yellow")
    return sent


def _clarification(client: Client, question: str, options: RunOptions) -> str | None:
    documents = [str(each) for each in options["document_ids"] or ()]
    body = {"question": question, "document_ids": documents, "pack": options["pack"]}
    try:
        framed = client.request("POST", "/api/v1/council/framing", json=body, timeout=FRAMING_SECONDS)
    except ApiError as error:
        tell(f"Could not tell whether the question is clear: {error}", "yellow")
        return None
    if asked := Framing.model_validate_json(framed.content).clarifying_question:
        tell(asked, "bold")
        with suppress(EOFError):
            return console(stderr=True).input("Your reply, or Enter to go on: ").strip() or None
    return None


def _finish(client: Client, run: Run, out: Path, *, as_json: bool, verbose: bool) -> Path | None:
    """Returns the report. A council that has no verdict still leaves the advice it paid for."""
    show_run(run, as_json=as_json, verbose=verbose)
    written = write_files(client, run, out) if run.council else ()
    for file in written:
        tell(f"Wrote {file}")
    require_success(run, "council")
    return written[0] if written else None
