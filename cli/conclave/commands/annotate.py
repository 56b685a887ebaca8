"""Have a pipeline of agents annotate a document."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, get_args
from uuid import UUID

import typer
from typer import Argument, Option

from conclave import flags
from conclave.client import Client, Run
from conclave.files import write_file
from conclave.instance.guest import connect
from conclave.launching import require_success, resumed
from conclave.pipelines import find_pipeline, read_pipeline
from conclave.progress import follow
from conclave.report import Line, one_line, show_run
from conclave.terminal import tell
from conclave_gateway.annotations.schemas import ExportFormat, SavedPipeline
from conclave_shared.citations.language import guess_language
from conclave_shared.documents.files import extension_of
from conclave_shared.documents.marking import MARKING_SECONDS
from conclave_shared.runs.annotations import Pipeline
from conclave_shared.values import storable


def command(
    file: Annotated[
        Path | None, Argument(exists=True, dir_okay=False, help="A document, in any format that is read.")
    ] = None,
    pipeline: Annotated[
        str | None, Option("--pipeline", "-p", help="A saved pipeline's id or name, or a JSON file.")
    ] = None,
    outputs: Annotated[
        list[Path] | None,
        Option("--out", "-o", dir_okay=False, help="Export to this .json, .csv, .pdf or .docx. Repeatable."),
    ] = None,
    question: Annotated[
        str | None, Option(help="What the agents should know, such as whose side you are on.")
    ] = None,
    max_cost_usd: flags.MaxCost = None,
    resume: Annotated[
        UUID | None, Option(help="Go on with this run, or export it again, in place of a file.")
    ] = None,
    as_json: flags.RunAsJson = False,
    verbose: flags.Verbose = False,
    yes: flags.AcceptModels = False,
) -> None:
    if bool(file) == bool(resume) or (resume and (pipeline or question or max_cost_usd)):
        raise typer.BadParameter("give a file and its options, or --resume alone.")
    for output in outputs or []:
        _check_output(output, file)
    from_file = read_pipeline(Path(pipeline)) if pipeline and pipeline.lower().endswith(".json") else None
    with connect(yes=yes) as client:
        if resume:
            run = resumed(client, resume)
        else:
            assert file
            run = _start(client, file, from_file or find_pipeline(client, pipeline), question, max_cost_usd)
        _finish(client, follow(client, run), outputs or [], as_json=as_json, verbose=verbose)


def _check_output(output: Path, file: Path | None) -> None:
    """Before anything is paid for."""
    extension = extension_of(output.name)
    if extension[1:] not in get_args(ExportFormat):
        raise typer.BadParameter(f"{output} must end in .json, .csv, .pdf or .docx.", param_hint="--out")
    if not output.parent.is_dir():
        raise typer.BadParameter(f"the folder {output.parent} does not exist.", param_hint="--out")
    if file and extension in (".pdf", ".docx") and extension != extension_of(file.name):
        raise typer.BadParameter(f"only a {extension} file gives a marked {extension}.", param_hint="--out")
    if file and output.exists() and output.samefile(file):
        raise typer.BadParameter("it would overwrite the document itself.", param_hint="--out")


def _start(
    client: Client,
    file: Path,
    chosen: Pipeline | SavedPipeline,
    question: str | None,
    max_cost_usd: str | None,
) -> Run:
    pipeline = chosen.pipeline if isinstance(chosen, SavedPipeline) else chosen
    # Agents write in the question's language.
    is_french = guess_language(pipeline.agents[0].instructions) == "fr"
    usual = f"{'Annoter le document' if is_french else 'Annotate the document'} {storable(file.name)}"
    tell(f"· Sending {file.name}", "dim")
    return client.start(
        question or usual,
        mode="annotation",
        document_ids=[client.upload(file).id],
        pipeline=chosen.id if isinstance(chosen, SavedPipeline) else chosen.model_dump(),
        max_cost_usd=max_cost_usd,
    )


def _finish(client: Client, run: Run, outputs: Sequence[Path], *, as_json: bool, verbose: bool) -> None:
    show_run(run, _listing(run), as_json=as_json, verbose=verbose)
    require_success(run, "annotate")
    tell(f"\nExport it at any time with: conclave annotate --resume {run.id} --out FILE", "dim")
    for output in outputs:
        _export(client, run, output)


def _listing(run: Run) -> Iterator[Line]:
    for item in run.annotations:
        yield f"\np. {item.page} · {one_line(item.label)} · {one_line(', '.join(item.agents))}", "bold"
        yield f"  “{one_line(item.quote)}”", None
        if item.comment:
            yield f"  {one_line(item.comment)}", "dim"


def _export(client: Client, run: Run, output: Path) -> None:
    exported = client.request(
        "GET",
        f"/api/v1/runs/{run.id}/annotations/export",
        params={"format": extension_of(output.name)[1:]},
        headers={"Accept-Language": run.language},
        timeout=2 * MARKING_SECONDS,
    )
    write_file(output, exported.content)
    tell(f"Wrote {output}")
