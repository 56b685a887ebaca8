"""Check a receipt's signature and recompute its checks, with no server. Exits 1 on any mismatch."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer
from pydantic import ValidationError

from conclave.errors import ConclaveError
from conclave.terminal import show
from conclave_consolidator.receipt import Difference, UnknownChecks, differences
from conclave_shared.claims.coverage import describe
from conclave_shared.runs.conclusion import Receipt
from conclave_shared.runs.signatures import is_intact, read_public_key, written
from conclave_shared.text.decoding import decode
from conclave_shared.values import shorten

MAX_RECEIPT_MEGABYTES = 100
MAX_KEY_BYTES = 10_000
MAX_PATH_CHARACTERS = 4_000
LAST_UNSIGNED_VERSION = 1
CONTEXT_CHARACTERS = 40


def command(
    receipt: Annotated[Path, typer.Argument(help="A run's receipt, as JSON.")],
    public_key: Annotated[
        str | None,
        typer.Option(metavar="KEY", help="The key that must have signed it: base64, or a PEM or JSON file."),
    ] = None,
) -> None:
    expected = _expected_key(public_key) if public_key is not None else None
    document, read = _read(receipt)
    try:
        faults = [*map(_describe, differences(read)), *_signature_faults(document, read, expected)]
    except UnknownChecks as error:
        raise ConclaveError(f"{receipt} cannot be verified: {error}. Upgrade Conclave.") from None
    for fault in faults:
        show(fault, "red")
    if faults:
        raise typer.Exit(1)
    index = read.conclusion.control_index
    show(f"Run {read.run_id} is consistent: its answer, citations and index follow from its inputs.", "green")
    score = index.score if index else "none"
    show(f"Control index: {score}. Cited sentences: {len(read.conclusion.evidence)}.")
    if read.conclusion.coverage:
        show(f"{describe(read.conclusion.coverage, 'en', own_text=read.deliberation.layout is not None)}.")
    if read.approval and read.signature:
        show(f"Approved by {read.approval.email} on {read.approval.approved_at:%Y-%m-%d %H:%M %Z}.")
    show(_origin(read, expected))


def _expected_key(given: str) -> str:
    try:
        is_file = len(given) < MAX_PATH_CHARACTERS and Path(given).is_file()
        text = decode(_head(Path(given))) if is_file else given
        # As the instance serves it.
        return written(
            read_public_key(str(json.loads(text)["public_key"]) if text.lstrip().startswith("{") else text)
        )
    except (OSError, ValueError, KeyError, RecursionError):
        raise ConclaveError(
            "--public-key is neither an Ed25519 public key in base64 nor a readable file that holds one."
        ) from None


def _head(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MAX_KEY_BYTES)


def _signature_faults(document: dict[str, Any], read: Receipt, expected: str | None) -> Iterator[str]:
    if read.signature is None:
        if expected and read.conclusion.checks_version > LAST_UNSIGNED_VERSION:
            yield "The receipt has no signature, although the release that made it signs all of them."
    elif not is_intact(document, read.signature):
        yield "The signature does not match: the receipt was changed after it was signed."
    elif expected not in (None, read.signature.public_key):
        yield f"The receipt was signed by another key: {read.signature.public_key}"


def _origin(read: Receipt, expected: str | None) -> str:
    if read.signature is None:
        return "The receipt is not signed: this shows consistency, not who produced it."
    if expected:
        return "Its signature is that of the key given."
    return f"It is signed by the key {read.signature.public_key}. To show whose that is, pass --public-key."


def _read(path: Path) -> tuple[dict[str, Any], Receipt]:
    try:
        if path.stat().st_size > MAX_RECEIPT_MEGABYTES * 1_000_000:
            raise ConclaveError(f"{path} is larger than {MAX_RECEIPT_MEGABYTES} MB, so it is no receipt.")
        # Given bytes, the json module recognises UTF-16 and a byte order mark.
        document = json.loads(path.read_bytes())
        return document, Receipt.model_validate(document)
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
