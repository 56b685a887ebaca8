"""Recompute a receipt's citations and index, with no server. Exits 1 on any mismatch."""

import json
from pathlib import Path
from typing import Annotated

import typer
from pydantic import ValidationError

from conclave.errors import ConclaveError
from conclave.terminal import show
from conclave_consolidator.receipt import Difference, UnknownChecks, differences
from conclave_shared.runs.conclusion import Receipt
from conclave_shared.values import shorten

MAX_RECEIPT_MEGABYTES = 100
CONTEXT_CHARACTERS = 40


def command(receipt: Annotated[Path, typer.Argument(help="A run's receipt, as JSON.")]) -> None:
    read = _read(receipt)
    try:
        found = differences(read)
    except UnknownChecks as error:
        raise ConclaveError(f"{receipt} cannot be verified: {error}. Upgrade Conclave.") from None
    if found:
        for difference in found:
            show(_describe(difference), "red")
        raise typer.Exit(1)
    index = read.conclusion.control_index
    show(f"Run {read.run_id} is consistent: its answer, citations and index follow from its inputs.", "green")
    score = index.score if index else "none"
    show(f"Control index: {score}. Cited sentences: {len(read.conclusion.evidence)}.")
    show("This shows consistency, not who produced the receipt.", "dim")


def _read(path: Path) -> Receipt:
    try:
        if path.stat().st_size > MAX_RECEIPT_MEGABYTES * 1_000_000:
            raise ConclaveError(f"{path} is larger than {MAX_RECEIPT_MEGABYTES} MB, so it is no receipt.")
        # Given bytes, the json module recognises UTF-16 and a byte order mark.
        return Receipt.model_validate(json.loads(path.read_bytes()))
    except OSError as error:
        raise ConclaveError(f"{path} cannot be read: {error.strerror}.") from None
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"])) or "the file"
        raise ConclaveError(f"{path} is not a valid receipt. {field}: {first['msg']}.") from None
    except (ValueError, RecursionError) as error:
        raise ConclaveError(f"{path} is not JSON in UTF-8 or UTF-16: {error}.") from None


def _describe(difference: Difference) -> str:
    if difference.path.endswith("inputs_digest"):
        return "The inputs (case_file, deliberation) are not those that the conclusion was computed from."
    stored, fresh = (
        json.dumps(each, ensure_ascii=False) for each in (difference.stored, difference.recomputed)
    )
    same = next((n for n, (a, b) in enumerate(zip(stored, fresh, strict=False)) if a != b), 0)
    start = max(0, same - CONTEXT_CHARACTERS)
    stored, fresh = (("…" if start else "") + shorten(each[start:], 160) for each in (stored, fresh))
    return f"{difference.path} differs: stored {stored}, recomputed {fresh}"
