"""Check a text of your own. Exits 3 if a statement is contradicted or a legal reference is not found."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from conclave import flags
from conclave.client import Client, Run, RunOptions
from conclave.errors import ConclaveError
from conclave.instance.guest import connect
from conclave.launching import library_ids, require_success, upload
from conclave.progress import follow
from conclave.report import Line, show_run
from conclave.terminal import tell

FAULT_EXIT_CODE = 3
MODEL_SETTINGS = ("OPENROUTER_API_KEY", "CONCLAVE_LLM_URL", "CONCLAVE_LLM_SERVERS", "CONCLAVE_BUILTIN_MODEL")
REPORT_FORMATS = {".md": "md", ".html": "html", ".pdf": "pdf"}
"""By the extension of `--out`. The draft's own extension, or .docx, gives the redline instead."""


def command(
    file: Annotated[Path, Argument(exists=True, dir_okay=False, help="The text to check, in any format.")],
    sources: Annotated[
        list[Path] | None,
        Option("--source", "-s", exists=True, dir_okay=False, help="A file to check it against. Repeatable."),
    ] = None,
    libraries: flags.Libraries = None,
    out: Annotated[
        Path | None,
        Option(
            dir_okay=False,
            help="Write the redline (.docx, or .pdf for a PDF) or a report (.md, .html, .pdf).",
        ),
    ] = None,
    grounding: flags.Search = None,
    pack: flags.Pack = None,
    rules: flags.RuleSet = None,
    max_cost_usd: flags.MaxCost = None,
    as_json: flags.RunAsJson = False,
    verbose: flags.Verbose = False,
    yes: flags.AcceptModels = False,
) -> None:
    export = _export_format(file, out) if out else None
    options = RunOptions(mode="check", grounding=grounding, pack=pack, rules=rules, max_cost_usd=max_cost_usd)
    # The built-in model cannot judge, and code needs none.
    has_models = any(map(os.environ.get, MODEL_SETTINGS))
    with connect(yes=yes if has_models else None, builtin_model=has_models) as client:
        options["library_ids"] = library_ids(client, libraries)
        options["draft_document_id"] = upload(client, file)
        options["document_ids"] = [upload(client, source) for source in sources or []]
        run = follow(client, client.start("", **options))
        show_run(run, _corrections(run), as_json=as_json, verbose=verbose)
        require_success(run, "ask")
        if out and export:
            _save(client, run, export, out)
    contradicted = any(claim.verdict == "contradicted" for claim in run.claims)
    if contradicted or any(reference.status == "not_found" for reference in run.legal_references):
        raise typer.Exit(FAULT_EXIT_CODE)


def _export_format(file: Path, out: Path) -> str:
    if out.resolve() == file.resolve():
        raise typer.BadParameter("it would overwrite the text being checked.", param_hint="--out")
    if not out.resolve().parent.is_dir():
        raise typer.BadParameter(f"the folder {out.parent} does not exist.", param_hint="--out")
    extension = out.suffix.lower()
    if extension == (".pdf" if file.suffix.lower() == ".pdf" else ".docx"):
        return "redline"
    if export := (REPORT_FORMATS | {".docx": "docx"}).get(extension):
        return export
    raise typer.BadParameter("its name must end in .docx, .pdf, .md or .html.", param_hint="--out")


def _corrections(run: Run) -> Iterator[Line]:
    if run.corrections:
        yield "\nProposed corrections", "bold"
    for correction in run.corrections:
        yield f"- {' '.join(correction.text.split())}", "red"
        yield f"+ {correction.replacement}", "green"
        if correction.verdict != "supported":
            yield f"  This proposal is itself {correction.verdict.replace('_', ' ')}.", "yellow"


def _save(client: Client, run: Run, export: str, out: Path) -> None:
    content = client.request("GET", f"/api/v1/runs/{run.id}/export", params={"format": export}).content
    try:
        out.write_bytes(content)
    except OSError as error:
        raise ConclaveError(f"Cannot write {out}: {error.strerror}. The run is kept: {run.id}") from None
    tell(f"Wrote {out}")
