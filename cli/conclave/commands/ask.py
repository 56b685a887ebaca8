"""Ask a question and print the checked answer."""

from typing import Annotated
from uuid import UUID

import typer
from typer import Argument, Option

from conclave import flags
from conclave.client import Run, RunOptions
from conclave.instance.guest import connect
from conclave.launching import (
    checked_question,
    earlier_material,
    library_ids,
    require_success,
    resumed,
    upload,
)
from conclave.progress import follow
from conclave.report import show_run
from conclave.terminal import tell
from conclave_shared.runs.request import Depth, Plainness
from conclave_shared.runs.routing import Caution


def command(
    question: Annotated[str | None, Argument(help="The question, or - to read it from stdin.")] = None,
    mode: Annotated[
        flags.ModeName | None, Option("--mode", "-m", help="By default the router chooses.")
    ] = None,
    files: flags.Files = None,
    libraries: flags.Libraries = None,
    criteria: Annotated[
        list[str] | None,
        Option("--criterion", "-c", metavar="TEXT", help="What the answer must satisfy. Repeatable."),
    ] = None,
    grounding: flags.Search = None,
    plainness: Annotated[Plainness | None, Option(help="Who the answer is written for.")] = None,
    depth: Annotated[Depth | None, Option(help="A dossier is a long, structured answer.")] = None,
    method: flags.DossierMethod = None,
    pack: flags.Pack = None,
    caution: Annotated[Caution | None, Option(help="How much checking the router buys.")] = None,
    rules: flags.RuleSet = None,
    max_cost_usd: flags.MaxCost = None,
    conversation: Annotated[UUID | None, Option(help="Follow up in this conversation.")] = None,
    keep_documents: Annotated[
        bool, Option(help="In a follow-up, keep the last run's documents and libraries.")
    ] = True,
    resume: Annotated[UUID | None, Option(help="Go on with this run, in place of a question.")] = None,
    complete: Annotated[
        bool, Option("--complete", help="With --resume, make the steps that a partial run lacks.")
    ] = False,
    as_json: flags.RunAsJson = False,
    verbose: flags.Verbose = False,
    yes: flags.AcceptModels = False,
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
        rules=rules,
        max_cost_usd=max_cost_usd,
        conversation_id=conversation,
    )
    if complete and not resume:
        raise typer.BadParameter("name the run with --resume.", param_hint="--complete")
    if resume:
        if question or files or libraries or any(options.values()):
            raise typer.BadParameter("a run keeps its question and options.", param_hint="--resume")
        with connect(yes=yes) as client:
            _finish(
                follow(client, resumed(client, resume, complete=complete)), as_json=as_json, verbose=verbose
            )
    else:
        question = checked_question(question, options)
        with connect(yes=yes) as client:
            kept = (
                earlier_material(client, conversation, files or [])
                if conversation and keep_documents
                else ([], [])
            )
            options["library_ids"] = list(dict.fromkeys([*kept[1], *library_ids(client, libraries)]))
            options["document_ids"] = [*kept[0], *(upload(client, file) for file in files or [])]
            _finish(follow(client, client.start(question, **options)), as_json=as_json, verbose=verbose)


def _finish(run: Run, *, as_json: bool, verbose: bool) -> None:
    show_run(run, as_json=as_json, verbose=verbose)
    require_success(run, "ask")
    if not as_json:
        if run.can_be_completed:
            tell(f"\nMake the missing steps with: conclave ask --resume {run.id} --complete", "yellow")
        tell(f"\nRun {run.id}. Follow up with --conversation {run.conversation_id}", "dim")
