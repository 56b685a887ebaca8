"""Ask a question and print the checked answer."""

from pathlib import Path
from typing import Annotated
from uuid import UUID

import typer
from typer import Argument, Option

from conclave.client import Run, RunOptions
from conclave.client.options import Grounding
from conclave.errors import ConclaveError
from conclave.instance.guest import connect
from conclave.launching import checked_question, resumed, upload
from conclave.progress import follow
from conclave.report import report
from conclave.terminal import show, show_json, tell
from conclave_shared.runs.request import Depth, Method, Mode, Plainness
from conclave_shared.runs.routing import Caution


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
            _finish(follow(client, resumed(client, resume)), as_json=as_json)
    else:
        question = checked_question(question, options)
        with connect(yes=yes) as client:
            options["document_ids"] = [upload(client, file) for file in files or []]
            _finish(follow(client, client.start(question, **options)), as_json=as_json)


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
