"""Ask a question and print the checked answer."""

import sys
from pathlib import Path
from typing import Annotated
from uuid import UUID

import typer
from pydantic import ValidationError
from typer import Argument, Option

from conclave.client import Client, Run, RunOptions
from conclave.client.options import Grounding
from conclave.errors import ConclaveError
from conclave.instance.guest import connect
from conclave.progress import follow
from conclave.report import report
from conclave.terminal import show, show_json, tell
from conclave_shared.runs.request import MAX_QUESTION_CHARACTERS, Depth, Method, Mode, Plainness, RunRequest
from conclave_shared.runs.routing import Caution

MAX_STDIN_BYTES = 4 * MAX_QUESTION_CHARACTERS


def command(
    question: Annotated[str | None, Argument(help="The question, or - to read it from stdin.")] = None,
    mode: Annotated[Mode | None, Option("--mode", "-m", help="By default the router chooses.")] = None,
    files: Annotated[
        list[Path] | None,
        Option("--file", "-f", metavar="PATH", exists=True, dir_okay=False, help="A document. Repeatable."),
    ] = None,
    criteria: Annotated[
        list[str] | None,
        Option("--criterion", "-c", metavar="TEXT", help="What the answer must satisfy. Repeatable."),
    ] = None,
    grounding: Annotated[Grounding | None, Option(help="Whether to search for sources.")] = None,
    plainness: Annotated[Plainness | None, Option(help="Who the answer is written for.")] = None,
    depth: Annotated[Depth | None, Option(help="A dossier is a long, structured answer.")] = None,
    method: Annotated[Method | None, Option(help="How to structure a dossier.")] = None,
    pack: Annotated[str | None, Option(help="The id of a domain pack.")] = None,
    caution: Annotated[Caution | None, Option(help="How much checking the router buys.")] = None,
    max_cost_usd: Annotated[str | None, Option(metavar="USD", help="Start no call past this cost.")] = None,
    conversation: Annotated[UUID | None, Option(help="Follow up in this conversation.")] = None,
    resume: Annotated[UUID | None, Option(help="Go on with this run, in place of a question.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print the whole run as JSON.")] = False,
    yes: Annotated[bool, Option("--yes", "-y", help="Accept the proposed models.")] = False,
) -> None:
    options = RunOptions(
        mode=mode,
        criteria=criteria or None,
        grounding=grounding,
        plainness=plainness,
        depth=depth,
        method=method,
        pack=pack,
        caution=caution,
        max_cost_usd=max_cost_usd,
        conversation_id=conversation,
    )
    if resume:
        if question or files or any(options.values()):
            raise typer.BadParameter("a run keeps its question and options.", param_hint="--resume")
        with connect(yes=yes) as client:
            _finish(follow(client, _resumed(client, resume)), as_json=as_json)
    else:
        question = _checked(_read_stdin() if question == "-" else question, options)
        with connect(yes=yes) as client:
            options["document_ids"] = [_upload(client, file) for file in files or []]
            _finish(follow(client, client.start(question, **options)), as_json=as_json)


def _read_stdin() -> str:
    content = sys.stdin.buffer.read(MAX_STDIN_BYTES + 1)
    if len(content) > MAX_STDIN_BYTES:
        raise typer.BadParameter(f"a question has at most {MAX_QUESTION_CHARACTERS} characters. Use --file.")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise typer.BadParameter("stdin is not UTF-8 text. Use --file for a document.") from error


def _checked(question: str | None, options: RunOptions) -> str:
    """Refuse now what the instance would refuse, rather than after starting it."""
    fields = {name: value for name, value in {"question": question, **options}.items() if value is not None}
    try:
        return RunRequest.model_validate(fields).question
    except ValidationError as error:
        fault = error.errors()[0]
        message = fault["msg"].removeprefix("Value error, ")
        raise typer.BadParameter(message, param_hint=str(fault["loc"][0])) from None


def _upload(client: Client, file: Path) -> UUID:
    tell(f"· Sending {file.name}", "dim")
    document = client.upload(file)
    if document.unread_pages:
        tell(f"  Pages that could not be read: {', '.join(map(str, document.unread_pages))}", "yellow")
    return document.id


def _resumed(client: Client, run_id: UUID) -> Run:
    run = client.get(run_id)
    return client.resume(run_id) if run.status in ("failed", "interrupted") else run


def _finish(run: Run, *, as_json: bool) -> None:
    if as_json:
        show_json(run.model_dump(mode="json"))
    else:
        for text, style in report(run):
            show(text, style)
    if run.status in ("failed", "interrupted"):
        cause = run.failure.message if run.failure else "The run was stopped."
        raise ConclaveError(f"{cause}\nGo on with: conclave ask --resume {run.id}")
    if not as_json:
        tell(f"\nRun {run.id}. Follow up with --conversation {run.conversation_id}", "dim")
